app_tests += ['forms/forms', 'forms/weapons']
