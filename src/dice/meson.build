core_sources += files('sp-arena.c', 'sp-dist.c', 'sp-draw.c')
