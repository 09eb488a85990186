app_tests += ['forms/forms']
