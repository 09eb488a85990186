app_tests += ['weapons/weapons']
