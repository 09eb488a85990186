catalogue_enums = gnome.mkenums_simple(
  'sp-enum-types',
  sources: ['sp-vocabulary.h', 'sp-tags.h', 'sp-formula.h', 'sp-item-type.h', 'sp-monster.h'],
)
core_headers += catalogue_enums[1]
core_sources += catalogue_enums[0]
core_sources += gnome.compile_resources(
  'sp-catalogue-resources',
  resources_dir / 'catalogue.gresource.xml',
  source_dir: data_dir,
  c_name: 'sp_catalogue',
)
core_sources += files(
  'sp-catalogue.c',
  'sp-item-type.c',
  'sp-material.c',
  'sp-monster.c',
  'sp-names.c',
  'sp-record.c',
  'sp-role.c',
  'sp-slots.c',
  'sp-strength.c',
)
