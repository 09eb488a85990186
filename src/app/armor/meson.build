app_sources += files(
  'sp-armor-cells.c',
  'sp-armor-details.c',
  'sp-armor-line.c',
  'sp-armor-page.c',
  'sp-armor-survey.c',
  'sp-armor-table.c',
  'sp-body-diagram.c',
  'sp-figure-drop-down.c',
  'sp-gear-request.c',
  'sp-gear-tools.c',
)
app_sources += gnome.compile_resources(
  'sp-armor-resources',
  resources_dir / 'armor.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_armor',
)
