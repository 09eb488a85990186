app_sources += files('sp-document.c', 'sp-work.c')
