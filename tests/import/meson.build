core_tests += [
  'import/body',
  'import/dumplog',
  'import/item-name',
  'import/log-tail',
  'import/pieces',
  'import/recordings',
  'import/saved-text',
  'import/screens',
]
