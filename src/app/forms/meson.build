app_sources += files(
  'sp-breakdown.c',
  'sp-columns.c',
  'sp-form-profile.c',
  'sp-figures-row.c',
  'sp-figures-table.c',
  'sp-forms-page.c',
  'sp-forms-view.c',
)
