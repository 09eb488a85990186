core_tests += ['crawl/calculators', 'crawl/cases', 'crawl/query']
