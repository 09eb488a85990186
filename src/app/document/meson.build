app_sources += files('sp-document.c', 'sp-panel.c', 'sp-work.c')
