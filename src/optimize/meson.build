core_sources += gnome.compile_resources(
  'sp-presets-resources',
  resources_dir / 'presets.gresource.xml',
  source_dir: data_dir,
  c_name: 'sp_presets',
)
core_sources += files(
  'sp-advances.c',
  'sp-finish.c',
  'sp-goal.c',
  'sp-influence.c',
  'sp-optimizer.c',
  'sp-outfit.c',
  'sp-pool.c',
  'sp-presets.c',
  'sp-quest-table.c',
  'sp-ring-pairs.c',
  'sp-schedule.c',
  'sp-search.c',
  'sp-wardrobe.c',
)
