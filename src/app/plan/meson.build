app_sources += gnome.compile_resources(
  'sp-plan-page-resources',
  resources_dir / 'plan-page.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_plan_page',
)
app_sources += files(
  'sp-goal-bar.c',
  'sp-optimizer-form.c',
  'sp-optimizer-panel.c',
  'sp-outfit-row.c',
  'sp-outlook-panel.c',
  'sp-plan-aim.c',
  'sp-plan-input.c',
  'sp-plan-page.c',
  'sp-races-panel.c',
  'sp-search-progress.c',
  'sp-skill-rows.c',
  'sp-skills-panel.c',
  'sp-upgrade-list.c',
  'sp-upgrade-row.c',
)
