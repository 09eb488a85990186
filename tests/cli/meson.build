foreach name : ['cases', 'commands', 'crawl', 'duels', 'import', 'input', 'promises', 'schema', 'threats']
  test(
    'cli' / name,
    find_program('/usr/bin/python3', 'python3', required: false, disabler: true),
    args: ['-B', files('../project/run_tap.py'), 'test_' + name],
    env: {
      'G_DEBUG': 'fatal-warnings',
      'G_SLICE': 'always-malloc',
      'LC_ALL': 'C.UTF-8',
      'PYTHONPATH': meson.current_source_dir(),
      'SABERPLAN_CLI': cli_program.full_path(),
    },
    depends: cli_program,
    protocol: 'tap',
    suite: 'cli',
    timeout: 600,
  )
endforeach
