app_tests += ['widgets/picker']
