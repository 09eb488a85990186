core_sources += files(
  'sp-exchange.c',
  'sp-offence.c',
  'sp-sampler.c',
  'sp-solver.c',
  'sp-state-graph.c',
  'sp-turns.c',
)
