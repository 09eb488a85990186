app_tests += ['compare/compare-page']
