core_sources += files(
  'sp-enum.c',
  'sp-error.c',
  'sp-file.c',
  'sp-json-reader.c',
  'sp-json-writer.c',
  'sp-parallel.c',
  'sp-replace.c',
  'sp-spelling.c',
  'sp-table.c',
  'sp-text.c',
  'sp-warnings.c',
)
