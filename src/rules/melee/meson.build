core_sources += files(
  'sp-accuracy.c',
  'sp-melee.c',
  'sp-skill-bonus.c',
  'sp-swing-damage.c',
  'sp-swing.c',
)
