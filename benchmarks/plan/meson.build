core_benchmarks += ['plan/plan']
