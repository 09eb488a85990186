core_sources += files(
  'sp-command.c',
  'sp-fire-means.c',
  'sp-shooting.c',
  'sp-shot-blow.c',
  'sp-shot.c',
  'sp-volley.c',
)
