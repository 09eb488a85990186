app_tests += ['crawl/window']
