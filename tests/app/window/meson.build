app_tests += ['window/window', 'window/access']
