core_tests += ['catalogue/catalogue']
