app_sources += files('sp-weapon-columns.c', 'sp-weapons-page.c')
