# Run with `meson test -C build --benchmark --verbose`.
bench_dep = declare_dependency(
  link_with: static_library(
    'saberplan-bench',
    'sp-bench.c',
    include_directories: root_include,
    dependencies: [gio_dep, math_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)

bench_env = environment({
  'G_TEST_SRCDIR': meson.project_source_root() / 'tests',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})
# The programs and files that a benchmark needs built, other than itself.
bench_depends = []

# Each folder adds its programs as 'folder/name', built from folder/bench-name.c.
core_benchmarks = []
app_benchmarks = []
subdir('build')
subdir('rules')
subdir('import')
subdir('plan')
subdir('optimize')
subdir('crawl')
subdir('cli')
subdir('window')

foreach path : core_benchmarks + (has_window ? app_benchmarks : [])
  folder = path.split('/')[0]
  name = path.split('/')[1]
  needs_window = path in app_benchmarks
  program = executable(
    'bench-@0@-@1@'.format(folder, name),
    folder / 'bench-@0@.c'.format(name),
    dependencies: [bench_dep] + (needs_window ? [app_dep] : []),
  )
  benchmark(
    path,
    needs_window ? find_program('../scripts/headless') : program,
    args: needs_window ? [program] : [],
    depends: bench_depends,
    env: bench_env,
    suite: needs_window ? 'window' : 'core',
    timeout: 1800,
  )
endforeach
