# Every build replays corpus/, which holds the seeds and each past finding. fuzz/run fuzzes.
foreach target : ['build', 'import', 'recording', 'share-code']
  sources = files('fuzz-@0@.c'.format(target), 'sp-fuzz.c')
  test(
    'fuzz' / target,
    executable('replay-' + target, sources, 'replay.c', dependencies: core_dep),
    args: meson.current_source_dir() / 'corpus' / target,
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 600,
  )
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + target, sources, link_args: '-fsanitize=fuzzer', dependencies: core_dep)
  endif
endforeach
