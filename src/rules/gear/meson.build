core_sources += files(
  'sp-armor-piece.c',
  'sp-attribute-shifts.c',
  'sp-burn.c',
  'sp-combatant.c',
  'sp-equipped.c',
  'sp-grants.c',
  'sp-loadout.c',
  'sp-scene.c',
  'sp-weight.c',
  'sp-worn.c',
)
