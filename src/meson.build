src_include = include_directories('.')
resources_dir = meson.project_source_root() / 'resources'
data_dir = meson.project_source_root() / 'data'
ui_dir = meson.project_source_root() / 'ui'

# Everything without GTK. A folder uses only those before it.
core_sources = []
core_headers = []
subdir('base')
subdir('dice')
subdir('catalogue')
subdir('build')
subdir('rules')
subdir('import')
subdir('plan')
subdir('optimize')
subdir('export')
subdir('crawl')

core_deps = [gio_dep, json_dep, math_dep, vterm_dep]
core_lib = static_library(
  'saberplan-core',
  core_sources + core_headers,
  # The generated enum sources include their headers by bare name.
  include_directories: [root_include, src_include, include_directories('catalogue', 'rules', 'rules/character')],
  dependencies: core_deps,
)
# Linked whole because nothing names the constructors that register the resources.
core_dep = declare_dependency(
  link_whole: core_lib,
  sources: core_headers,
  include_directories: [root_include, src_include],
  dependencies: core_deps,
)

subdir('cli')
if has_window
  subdir('app')
endif
