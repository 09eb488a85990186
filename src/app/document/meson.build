app_sources += files(
  'sp-document.c',
  'sp-guesses.c',
  'sp-history.c',
  'sp-panel.c',
  'sp-report-cache.c',
  'sp-work.c',
)
