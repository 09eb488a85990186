app_sources += files(
  'sp-breakdown.c',
  'sp-columns.c',
  'sp-duel-view.c',
  'sp-figures-row.c',
  'sp-figures-table.c',
  'sp-form-columns.c',
  'sp-form-profile.c',
  'sp-forms-page.c',
  'sp-notes-button.c',
  'sp-shooting-row.c',
  'sp-term-list.c',
)
app_sources += gnome.compile_resources(
  'sp-forms-resources',
  resources_dir / 'forms.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_forms',
)
