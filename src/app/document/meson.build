app_sources += files('sp-document.c', 'sp-guesses.c', 'sp-panel.c', 'sp-work.c')
