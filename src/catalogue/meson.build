catalogue_enums = gnome.mkenums_simple(
  'sp-enum-types',
  sources: ['sp-vocabulary.h', 'sp-item-type.h', 'sp-monster.h', 'sp-role.h'],
)
core_headers += catalogue_enums[1]
core_sources += catalogue_enums[0]
