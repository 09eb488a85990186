core_sources += files(
  'sp-sampler.c',
  'sp-solver.c',
  'sp-state-graph.c',
  'sp-turns.c',
)
