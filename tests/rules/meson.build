core_tests += [
  'rules/against-catalogue',
  'rules/exceptions',
  'rules/fights',
  'rules/legality',
  'rules/notes',
  'rules/properties',
]
