core_sources += files(
  'sp-armor-piece.c',
  'sp-attribute-shifts.c',
  'sp-burn.c',
  'sp-combatant.c',
  'sp-equipped.c',
  'sp-scene.c',
  'sp-worn.c',
)
