subdir('outfit')
subdir('skills')
subdir('upgrades')
