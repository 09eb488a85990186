app_sources += files('sp-application.c', 'sp-pages.c', 'sp-shortcuts.c', 'sp-window-state.c', 'sp-window.c')
app_sources += gnome.compile_resources(
  'sp-window-resources',
  resources_dir / 'window.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_window',
)
