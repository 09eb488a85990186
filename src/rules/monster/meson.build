core_sources += files(
  'sp-monster-attacks.c',
)
