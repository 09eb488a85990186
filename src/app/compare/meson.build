app_sources += files(
  'sp-build-heading.c',
  'sp-builds-view.c',
  'sp-charts-view.c',
  'sp-compare-page.c',
  'sp-form-charts.c',
  'sp-text-grid.c',
  'sp-wiki-view.c',
)
app_sources += gnome.compile_resources(
  'sp-compare-resources',
  resources_dir / 'compare.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_compare',
)
