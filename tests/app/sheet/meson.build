app_tests += ['sheet/body', 'sheet/character', 'sheet/gear', 'sheet/random-edits', 'sheet/target']
