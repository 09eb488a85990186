app_tests += ['plan/looking-ahead', 'plan/plan-page']
