core_sources += files(
  'sp-body-notes.c',
  'sp-body-omissions.c',
  'sp-damage-terms.c',
  'sp-explanation.c',
  'sp-form-notes.c',
  'sp-gear-omissions.c',
  'sp-not-modelled.c',
  'sp-property-notes.c',
  'sp-target-omissions.c',
  'sp-trait-notes.c',
)
