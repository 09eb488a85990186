app_sources += files(
  'sp-card-columns.c',
  'sp-danger-card.c',
  'sp-remedy-card.c',
  'sp-target-view.c',
  'sp-threat-columns.c',
  'sp-threat-list.c',
  'sp-threats-page.c',
)
app_sources += gnome.compile_resources(
  'sp-threats-resources',
  resources_dir / 'threats.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_threats',
)
