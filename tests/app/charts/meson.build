app_tests += ['charts/charts-page']
