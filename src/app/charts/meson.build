app_sources += files(
  'sp-charts-page.c',
  'sp-form-charts.c',
)
app_sources += gnome.compile_resources(
  'sp-charts-resources',
  resources_dir / 'charts.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_charts',
)
