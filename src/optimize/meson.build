subdir('outfit')
subdir('skills')
