app_tests += ['threats/threats']
