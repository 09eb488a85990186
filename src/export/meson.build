core_sources += files(
  'sp-body-json.c',
  'sp-comparison-text.c',
  'sp-duel-json.c',
  'sp-explanation-text.c',
  'sp-prose.c',
  'sp-report-csv.c',
  'sp-report-json.c',
  'sp-report-line.c',
  'sp-report-text.c',
  'sp-shooting-export.c',
  'sp-summary.c',
)
