app_sources += files(
  'sp-choice-list.c',
  'sp-choice-row.c',
  'sp-choice.c',
  'sp-compat.c',
  'sp-fold.c',
  'sp-form-color.c',
  'sp-number.c',
  'sp-palette.c',
  'sp-picker.c',
  'sp-widgets.c',
  'sp-wrap-box.c',
)
