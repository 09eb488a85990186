foreach source : ['sp-build.c', 'sp-item.c']
  if import('fs').exists(source)
    core_sources += files(source)
  endif
endforeach
