cli_sources = files(
  'main.c',
  'sp-cli-armor.c',
  'sp-cli-crawl.c',
  'sp-cli-format.c',
  'sp-cli-import.c',
  'sp-cli-input.c',
  'sp-cli-optimize.c',
  'sp-cli-output.c',
  'sp-cli-report.c',
  'sp-cli-threats.c',
  'sp-cli-upgrades.c',
  'sp-cli-usage.c',
)
