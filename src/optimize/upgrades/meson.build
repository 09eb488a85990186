core_sources += files(
  'sp-change.c',
  'sp-stance.c',
  'sp-upgrade-notes.c',
  'sp-upgrades.c',
)
