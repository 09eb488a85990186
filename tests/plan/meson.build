core_tests += [
  'plan/armor-matrix',
  'plan/comparison',
  'plan/delta',
  'plan/forms',
  'plan/presets',
  'plan/rule-gaps',
  'plan/sweep',
  'plan/weapon-table',
]
