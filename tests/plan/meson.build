core_tests += [
  'plan/armor-matrix',
  'plan/comparison',
  'plan/delta',
  'plan/forms',
  'plan/new-character',
  'plan/presets',
  'plan/ranged-table',
  'plan/rule-gaps',
  'plan/sweep',
  'plan/threats',
  'plan/weapon-table',
]
