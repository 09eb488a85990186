cli_sources = files(
  'main.c',
  'sp-cli-armor.c',
  'sp-cli-format.c',
  'sp-cli-input.c',
  'sp-cli-output.c',
  'sp-cli-report.c',
  'sp-cli-usage.c',
)
foreach source : ['sp-cli-crawl.c', 'sp-cli-import.c', 'sp-cli-optimize.c']
  if import('fs').exists(source)
    cli_sources += files(source)
  endif
endforeach
