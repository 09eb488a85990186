core_benchmarks += ['rules/duels', 'rules/extremes', 'rules/report', 'rules/shooting']
