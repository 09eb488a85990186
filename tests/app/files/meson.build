app_tests += ['files/import', 'files/open-and-save', 'files/recovery', 'files/share']
