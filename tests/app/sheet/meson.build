app_tests += ['sheet/character', 'sheet/gear', 'sheet/random-edits', 'sheet/target']
