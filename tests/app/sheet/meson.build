app_tests += ['sheet/character', 'sheet/gear', 'sheet/target']
