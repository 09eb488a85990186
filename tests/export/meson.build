core_tests += ['export/sharing']
