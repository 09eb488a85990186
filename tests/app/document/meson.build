app_tests += ['document/document']
