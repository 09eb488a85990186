app_tests += ['armor/armor-page']
