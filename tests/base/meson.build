core_tests += ['base/json-reader', 'base/json-writer', 'base/spelling', 'base/table', 'base/text']
