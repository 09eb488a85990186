rules_enums = gnome.mkenums_simple(
  'sp-rules-enum-types',
  sources: [
    'character/sp-body.h',
    'character/sp-form-table.h',
    'character/sp-load.h',
    'sp-figures.h',
    'sp-rule-set.h', 'sp-shot-figures.h',
  ],
)
core_headers += rules_enums[1]
core_sources += rules_enums[0]
core_sources += files(
  'sp-figures.c',
  'sp-omissions.c',
  'sp-report.c',
  'sp-sentences.c',
  'sp-shot-figures.c',
  'sp-terms.c',
)

subdir('gear')
subdir('attack')
subdir('character')
subdir('melee')
subdir('monster')
subdir('ranged')
subdir('fight')
subdir('duel')
subdir('explain')
