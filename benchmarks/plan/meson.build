core_benchmarks += ['plan/plan', 'plan/threats']
