# Everything with GTK. A folder uses only those before it.
app_sources = []
subdir('document')
subdir('widgets')
subdir('chart')
subdir('sheet')
subdir('forms')
subdir('threats')
subdir('armor')
subdir('weapons')
subdir('compare')
subdir('plan')
subdir('files')
subdir('follow')
subdir('crawl')
subdir('window')

app_deps = [gtk_dep, adwaita_dep]
app_lib = static_library(
  'saberplan-app',
  app_sources + core_headers,
  dependencies: [
    core_dep.partial_dependency(compile_args: true, includes: true),
    core_deps,
    app_deps,
  ],
)
# Linked whole because nothing names the constructors that register the resources.
app_dep = declare_dependency(
  link_whole: app_lib,
  dependencies: [core_dep, app_deps],
)

app_program = executable('saberplan', 'main.c', dependencies: app_dep, install: true)

# The uninstalled program finds its schema beside itself.
schema_file = files(resources_dir / app_id + '.gschema.xml')
install_data(schema_file, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
app_schemas = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@', resources_dir],
  build_by_default: true,
)
app_schemas_dir = meson.current_build_dir()
