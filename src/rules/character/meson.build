core_sources += files(
  'sp-armor.c',
  'sp-form-effects.c',
  'sp-form-status.c',
  'sp-form-table.c',
  'sp-hero.c',
  'sp-legality.c',
  'sp-protection.c',
  'sp-skill-slots.c',
  'sp-speed.c',
  'sp-traits.c',
  'sp-worn-terms.c',
)
