app_tests += ['follow/follow']
