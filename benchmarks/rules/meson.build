core_benchmarks += ['rules/report']
