core_sources += files(
  'sp-goal.c',
)

subdir('outfit')
subdir('skills')
