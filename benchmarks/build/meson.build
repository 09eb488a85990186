core_benchmarks += ['build/reader']
