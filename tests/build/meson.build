core_tests += ['build/round-trip']
