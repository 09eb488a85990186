app_sources += files(
  'sp-arrival.c',
  'sp-drafts.c',
  'sp-file-host.c',
  'sp-file-name.c',
  'sp-files.c',
  'sp-import-summary.c',
  'sp-last-build.c',
  'sp-open.c',
  'sp-recent.c',
  'sp-recording.c',
  'sp-recovery.c',
  'sp-save.c',
  'sp-share.c',
  'sp-sources.c',
  'sp-state-folder.c',
)

app_sources += gnome.compile_resources(
  'files-resources',
  resources_dir / 'files.gresource.xml',
  source_dir: [meson.project_source_root(), resources_dir],
  c_name: 'sp_files',
)
