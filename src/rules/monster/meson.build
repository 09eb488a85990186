core_sources += files(
  'sp-foe-attack.c',
  'sp-foe-blow.c',
  'sp-foe-shot.c',
  'sp-foe.c',
  'sp-harms.c',
  'sp-incoming.c',
  'sp-passive.c',
  'sp-round-reads.c',
  'sp-round.c',
  'sp-specials.c',
  'sp-ways.c',
)
