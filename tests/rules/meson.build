core_tests += [
  'rules/against-catalogue',
  'rules/body',
  'rules/bounds',
  'rules/duel-notes',
  'rules/duels',
  'rules/either-side',
  'rules/exceptions',
  'rules/fights',
  'rules/legality',
  'rules/notes',
  'rules/properties',
  'rules/shooting',
]
