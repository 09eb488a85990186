core_sources += files(
  'sp-advances.c',
  'sp-schedule.c',
)
