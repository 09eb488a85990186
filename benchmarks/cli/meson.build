core_benchmarks += ['cli/report']
bench_depends += [cli_program]
bench_env.set('SABERPLAN_CLI', cli_program.full_path())
