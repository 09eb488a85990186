app_sources += files(
  'sp-follow-banner.c',
  'sp-follow-words.c',
  'sp-follower.c',
  'sp-log-watch.c',
)
app_sources += gnome.compile_resources(
  'follow-resources',
  resources_dir / 'follow.gresource.xml',
  source_dir: [resources_dir, meson.project_source_root()],
  c_name: 'sp_follow',
)
