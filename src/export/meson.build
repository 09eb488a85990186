core_sources += files(
  'sp-explanation-text.c',
  'sp-prose.c',
  'sp-report-csv.c',
  'sp-report-json.c',
  'sp-report-text.c',
  'sp-summary.c',
)
