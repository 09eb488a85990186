foreach name : ['layers', 'manual', 'scripts', 'translations']
  test(
    'project' / name,
    find_program('/usr/bin/python3', 'python3', required: false, disabler: true),
    args: ['-B', files('run_tap.py'), 'test_' + name],
    protocol: 'tap',
    suite: 'project',
  )
endforeach

# scripts/test installs the validators. A build without them only lacks these tests.
mandoc = find_program('mandoc', required: false, disabler: true)
test('project/manual-pages', mandoc, args: ['-Tlint', '-Wwarning', manual_pages], suite: 'project')

if has_window
  test(
    'project/desktop-file',
    find_program('desktop-file-validate', required: false, disabler: true),
    args: desktop_file,
    suite: 'project',
  )

  appstreamcli = find_program('appstreamcli', required: false)
  if appstreamcli.found()
    # Newer versions ask for a home page, and the project has none.
    wants_home_page = appstreamcli.version().version_compare('>= 0.16.4')
    test(
      'project/appstream',
      appstreamcli,
      args: [
        'validate',
        '--no-net',
        wants_home_page ? '--override=url-homepage-missing=info' : [],
        metainfo_file,
      ],
      suite: 'project',
    )
  endif

  test(
    'project/mime-type',
    find_program('test-mime-type.sh'),
    args: [mime_file, files(data_dir / 'presets' / 'example' / 'all-eight-forms.json')],
    suite: 'project',
  )
endif
