core_sources += files(
  'sp-import-character.c',
  'sp-import-gear.c',
  'sp-import-notes.c',
  'sp-import.c',
  'sp-item-name.c',
  'sp-name-index.c',
  'sp-screen-text.c',
  'sp-screen.c',
  'sp-shown-character.c',
  'sp-web-page.c',
)
