core_sources += files(
  'sp-build-file.c',
  'sp-build-reader.c',
  'sp-build-section.c',
  'sp-build-storage.c',
  'sp-build-values.c',
  'sp-build-writer.c',
  'sp-build.c',
  'sp-item-fit.c',
  'sp-item.c',
  'sp-key.c',
  'sp-later-keys.c',
  'sp-layout.c',
  'sp-lookup-role.c',
  'sp-lookup.c',
  'sp-share-code.c',
  'sp-share-envelope.c',
  'sp-share-tokens.c',
  'sp-target-arms.c',
  'sp-unknown-keys.c',
)

install_data(
  resources_dir / 'saberplan-build.schema.json',
  install_dir: get_option('datadir') / meson.project_name(),
)
