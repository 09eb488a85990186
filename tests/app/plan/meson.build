app_tests += ['plan/plan-page']
