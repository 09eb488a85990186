support_include = include_directories('..')
support_lib = static_library(
  'saberplan-support',
  ['sp-test-builds.c', 'sp-test-extreme.c', 'sp-test-random.c'] + core_headers,
  c_args: '-DTESTS_DIR="@0@"'.format(meson.project_source_root() / 'tests'),
  include_directories: [root_include, src_include, support_include],
  dependencies: core_deps,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: support_include,
  dependencies: core_dep,
)
