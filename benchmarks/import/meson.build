core_benchmarks += ['import/import', 'import/recording']
