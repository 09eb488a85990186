rules_enums = gnome.mkenums_simple('sp-rules-enum-types', sources: ['sp-figures.h', 'sp-rule-set.h'])
core_headers += rules_enums[1]
core_sources += rules_enums[0]
