app_tests += ['document/document', 'document/panel']
