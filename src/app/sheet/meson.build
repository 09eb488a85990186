app_sources += files(
  'sp-character-section.c',
  'sp-facts.c',
  'sp-gear-choices.c',
  'sp-gear-section.c',
  'sp-gear.c',
  'sp-identity.c',
  'sp-item-details.c',
  'sp-key-choices.c',
  'sp-key-control.c',
  'sp-notes-editor.c',
  'sp-place.c',
  'sp-ranged-section.c',
  'sp-sheet.c',
  'sp-situation-editor.c',
  'sp-skills-section.c',
  'sp-slot-row.c',
  'sp-stash-editor.c',
  'sp-summary.c',
  'sp-target-bar.c',
  'sp-trait-list.c',
)

app_sources += gnome.compile_resources(
  'sheet-resources',
  resources_dir / 'sheet.gresource.xml',
  source_dir: [meson.project_source_root(), resources_dir],
  c_name: 'sp_sheet',
)
