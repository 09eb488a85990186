src_include = include_directories('.')
resources_dir = meson.project_source_root() / 'resources'
data_dir = meson.project_source_root() / 'data'
ui_dir = meson.project_source_root() / 'ui'

# Everything without GTK. A folder uses only those before it.
core_sources = []
core_headers = []
core_folders = [
  'base',
  'dice',
  'catalogue',
  'build',
  'rules',
  'import',
  'plan',
  'optimize',
  'export',
  'crawl',
]
foreach folder : core_folders
  subdir(folder)
endforeach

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
