test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})

subdir('support')

# Each folder adds its programs as 'folder/name', built from folder/test-name.c.
core_tests = []
foreach folder : core_folders
  subdir(folder)
endforeach

foreach path : core_tests
  folder = path.split('/')[0]
  name = path.split('/')[1]
  program = executable(
    'test-@0@-@1@'.format(folder, name),
    folder / 'test-@0@.c'.format(name),
    dependencies: support_dep,
  )
  test(path, program, env: test_env, protocol: 'tap', suite: 'core', timeout: 600)
endforeach

subdir('cli')
subdir('project')
if has_window
  subdir('app')
endif
