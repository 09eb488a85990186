core_tests += [
  'build/reader',
  'build/round-trip',
  'build/schema',
  'build/share-code',
  'build/storage',
  'build/version-1',
  'build/writer',
]
