core_tests += ['optimize/lens', 'optimize/optimizer', 'optimize/skill-plan', 'optimize/upgrades']
core_tests += ['optimize/outlook']

test(
  'optimize/optimum',
  executable('test-optimize-optimum', 'test-optimum.c', 'exhaustive.c', dependencies: support_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 1200,
)

test(
  'optimize/command',
  find_program('/usr/bin/python3', 'python3', required: false, disabler: true),
  args: ['-B', files('../project/run_tap.py'), 'test_command'],
  env: {
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'LC_ALL': 'C.UTF-8',
    'PYTHONPATH': meson.current_source_dir() + ':' + meson.project_source_root() / 'tests/cli',
    'SABERPLAN_CLI': cli_program.full_path(),
  },
  depends: cli_program,
  protocol: 'tap',
  suite: 'cli',
  timeout: 600,
)
