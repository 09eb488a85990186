core_sources += files('sp-enum.c')
