app_sources += files(
  'sp-distance-chart.c',
  'sp-ranged-columns.c',
  'sp-ranged-panel.c',
  'sp-weapon-columns.c',
  'sp-weapon-verdict.c',
  'sp-weapons-page.c',
)
app_sources += gnome.compile_resources(
  'sp-weapons-resources',
  resources_dir / 'weapons.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_weapons',
)
