core_benchmarks += ['crawl/calculators']
