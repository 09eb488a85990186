core_tests += ['dice/dist']
