harness_lib = static_library(
  'window-harness',
  'harness/sp-test-app.c',
  'harness/sp-test-dialogs.c',
  'harness/sp-test-widgets.c',
  core_headers,
  include_directories: include_directories('..'),
  dependencies: [core_dep.partial_dependency(compile_args: true, includes: true), core_deps, app_deps],
)
harness_dep = declare_dependency(
  link_with: harness_lib,
  include_directories: include_directories('harness'),
  dependencies: [app_dep, get_variable('support_dep', [])],
)

app_test_env = test_env
app_test_env.set('GSETTINGS_SCHEMA_DIR', app_schemas_dir)
app_test_env.set('GTK_A11Y', 'test')
# GTK's own file chooser leaks, in code without the frame pointers that a suppression needs.
app_test_env.set('ASAN_OPTIONS', 'detect_leaks=0')
app_test_env.set('SP_PROGRAM', app_program.full_path())

# Each folder adds its programs as 'folder/name', built from folder/test-name.c.
app_tests = []
subdir('document')
subdir('widgets')
subdir('chart')
subdir('sheet')
subdir('forms')
subdir('armor')
subdir('threats')
subdir('weapons')
subdir('compare')
subdir('plan')
subdir('files')
subdir('follow')
subdir('crawl')
subdir('window')

# The suite "window-main", which .ci/run runs under the sanitizers too.
main_folders = ['document', 'sheet', 'forms', 'files', 'follow', 'window']

foreach path : app_tests
  folder = path.split('/')[0]
  name = path.split('/')[1]
  program = executable(
    'test-app-@0@-@1@'.format(folder, name),
    folder / 'test-@0@.c'.format(name),
    dependencies: harness_dep,
  )
  test(
    'app' / path,
    find_program(meson.project_source_root() / 'scripts' / 'headless'),
    args: program,
    env: app_test_env,
    depends: [app_program, app_schemas],
    protocol: 'tap',
    suite: folder in main_folders ? ['window', 'window-main'] : 'window',
    timeout: 600,
  )
endforeach
