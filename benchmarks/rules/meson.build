core_benchmarks += ['rules/duels', 'rules/extremes', 'rules/incoming', 'rules/report', 'rules/shooting']
