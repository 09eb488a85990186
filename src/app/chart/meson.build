app_sources += files(
  'sp-chart-data.c',
  'sp-chart-export.c',
  'sp-chart-frame.c',
  'sp-chart-paint.c',
  'sp-chart-pen.c',
  'sp-chart-plot.c',
  'sp-chart-readout.c',
  'sp-chart-ruler.c',
  'sp-chart-save.c',
  'sp-chart-text.c',
  'sp-chart.c',
)
app_sources += gnome.compile_resources(
  'sp-chart-resources',
  resources_dir / 'chart.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_chart',
)
