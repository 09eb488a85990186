core_tests += ['dice/dist', 'dice/draw']
