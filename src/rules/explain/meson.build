core_sources += files(
  'sp-damage-terms.c',
  'sp-explanation.c',
  'sp-form-notes.c',
  'sp-not-modelled.c',
  'sp-trait-notes.c',
)
