core_tests += ['import/dumplog', 'import/item-name', 'import/pieces', 'import/saved-text']
