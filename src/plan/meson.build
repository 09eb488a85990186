core_sources += files(
  'sp-armor-matrix.c',
  'sp-comparison.c',
  'sp-delta.c',
  'sp-difference-text.c',
  'sp-goal.c',
  'sp-form-ranking.c',
  'sp-form-summary.c',
  'sp-gear-list.c',
  'sp-inputs.c',
  'sp-item-facts.c',
  'sp-means.c',
  'sp-new-character.c',
  'sp-presets.c',
  'sp-quest-table.c',
  'sp-record-facts.c',
  'sp-review.c',
  'sp-rule-gaps.c',
  'sp-sweep.c',
  'sp-weapon-table.c',
)
core_sources += gnome.compile_resources(
  'sp-differences-resources',
  resources_dir / 'differences.gresource.xml',
  source_dir: data_dir,
  c_name: 'sp_differences',
)
core_sources += gnome.compile_resources(
  'sp-presets-resources',
  resources_dir / 'presets.gresource.xml',
  source_dir: data_dir,
  c_name: 'sp_presets',
)
