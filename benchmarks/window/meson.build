app_benchmarks += ['window/startup', 'window/edits', 'window/pickers']
