app_tests += ['compare/charts', 'compare/compare-page']
