core_sources += files(
  'sp-advances.c',
  'sp-form-path.c',
  'sp-outlook-notes.c',
  'sp-outlook.c',
  'sp-races.c',
  'sp-schedule.c',
)
