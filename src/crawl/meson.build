core_sources += files(
  'calculators/sp-crawl-abomination.c',
  'calculators/sp-crawl-artefact.c',
  'calculators/sp-crawl-beogh.c',
  'calculators/sp-crawl-buff.c',
  'calculators/sp-crawl-hunger.c',
  'calculators/sp-crawl-parts.c',
  'calculators/sp-crawl-spells.c',
  'calculators/sp-crawl-vine-stalker.c',
  'sp-crawl-answer.c',
  'sp-crawl-calculator.c',
  'sp-crawl-comparison.c',
  'sp-crawl-dice.c',
  'sp-crawl-list.c',
  'sp-crawl-query.c',
  'sp-crawl-tables.c',
)
core_sources += gnome.compile_resources(
  'crawl-resources',
  resources_dir / 'crawl.gresource.xml',
  source_dir: data_dir,
  c_name: 'sp_crawl',
)
