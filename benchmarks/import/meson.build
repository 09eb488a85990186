core_benchmarks += ['import/import']
