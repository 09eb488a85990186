app_tests += ['weapons/shooting', 'weapons/weapons']
