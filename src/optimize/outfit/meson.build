core_sources += files(
  'sp-candidates.c',
  'sp-fewest-changes.c',
  'sp-lens.c',
  'sp-optimizer.c',
  'sp-outfit.c',
  'sp-ring-pairs.c',
  'sp-search.c',
  'sp-suit-graph.c',
)
