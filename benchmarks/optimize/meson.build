core_benchmarks += ['optimize/optimizer']
