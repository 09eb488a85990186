# What the desktop and the manual need. Each folder of src/ compiles its own gresource list.
manual_pages = files('man/saberplan-cli.1')

if has_window
  i18n = import('i18n')
  datadir = get_option('datadir')
  manual_pages += files('man/saberplan.1')

  desktop_file = i18n.merge_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop',
    type: 'desktop',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'applications',
  )
  # AppStream takes a screenshot only from the web, so with no address they are left out.
  screenshot_url = get_option('screenshot_url')
  metainfo_template = custom_target(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    command: [
      'sed',
      screenshot_url == '' ? '/<screenshots>/,/<.screenshots>/d' : 's|SCREENSHOT_URL|' + screenshot_url + '|',
      '@INPUT@',
    ],
    capture: true,
  )
  metainfo_file = i18n.merge_file(
    input: metainfo_template,
    output: app_id + '.metainfo.xml',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'metainfo',
  )
  mime_file = files(app_id + '.mime.xml')
  install_data(
    mime_file,
    rename: app_id + '.xml',
    install_dir: datadir / 'mime' / 'packages',
  )
  foreach size, name : {'scalable': app_id, 'symbolic': app_id + '-symbolic'}
    install_data(
      'icons' / size / 'apps' / name + '.svg',
      install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
    )
  endforeach

  # A cache whose tool is absent is left alone: only the settings need theirs.
  gnome.post_install(
    glib_compile_schemas: true,
    gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
    update_desktop_database: find_program('update-desktop-database', required: false).found(),
    update_mime_database: find_program('update-mime-database', required: false).found(),
  )
endif

install_man(manual_pages)
