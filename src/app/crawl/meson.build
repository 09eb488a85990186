app_sources += files(
  'sp-crawl-charts.c',
  'sp-crawl-figures.c',
  'sp-crawl-inputs.c',
  'sp-crawl-page.c',
  'sp-crawl-window.c',
)
app_sources += gnome.compile_resources(
  'sp-crawl-window-resources',
  resources_dir / 'crawl-window.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_crawl_window',
)
