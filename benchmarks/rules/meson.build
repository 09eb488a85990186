core_benchmarks += ['rules/extremes', 'rules/report']
