catalogue_enums = gnome.mkenums_simple(
  'sp-enum-types',
  sources: [
    'sp-addon.h',
    'sp-body-records.h',
    'sp-casting-record.h',
    'sp-condition.h',
    'sp-item-type.h',
    'sp-monster.h',
    'sp-power.h',
    'sp-ranged-record.h',
    'sp-tags.h',
    'sp-vitals-record.h',
    'sp-vocabulary.h',
    'sp-weapon-record.h',
  ],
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
  'sp-addon.c',
  'sp-body-records.c',
  'sp-casting-record.c',
  'sp-catalogue.c',
  'sp-condition.c',
  'sp-item-type.c',
  'sp-material.c',
  'sp-monster.c',
  'sp-names.c',
  'sp-power.c',
  'sp-ranged-record.c',
  'sp-record.c',
  'sp-role.c',
  'sp-slots.c',
  'sp-strength.c',
  'sp-table-index.c',
  'sp-vitals-record.c',
  'sp-weapon-record.c',
)
