core_sources += gnome.compile_resources(
  'sp-presets-resources',
  resources_dir / 'presets.gresource.xml',
  source_dir: data_dir,
  c_name: 'sp_presets',
)
core_sources += files(
  'sp-presets.c',
)
