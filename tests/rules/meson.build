core_tests += [
  'rules/against-catalogue',
  'rules/bounds',
  'rules/body',
  'rules/either-side',
  'rules/exceptions',
  'rules/fights',
  'rules/legality',
  'rules/notes',
  'rules/properties',
  'rules/shooting',
]
