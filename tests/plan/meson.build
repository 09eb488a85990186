core_tests += [
  'plan/armor-matrix',
  'plan/comparison',
  'plan/delta',
  'plan/presets',
  'plan/rule-gaps',
  'plan/sweep',
  'plan/weapon-table',
]
