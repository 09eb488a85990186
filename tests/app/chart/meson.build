app_tests += ['chart/chart', 'chart/export', 'chart/ruler']
