app_tests += ['widgets/layout', 'widgets/picker', 'widgets/question']

# Not TAP, since the accessibility bus writes to standard output too.
test(
  'app/widgets/from-outside',
  find_program(meson.project_source_root() / 'scripts' / 'headless'),
  args: ['/usr/bin/python3', '-B', files('test_from_outside.py')],
  env: {
    'GSETTINGS_BACKEND': 'memory',
    'GTK_A11Y': 'atspi',
    'SP_CAN_ANNOUNCE': gtk_dep.version().version_compare('>= 4.14').to_string(),
    'SP_PROGRAM': app_program.full_path(),
  },
  depends: [app_program, app_schemas],
  suite: 'window',
  timeout: 300,
)
