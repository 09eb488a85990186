app_sources += files(
  'sp-arrival.c',
  'sp-drafts.c',
  'sp-file-name.c',
  'sp-files-open.c',
  'sp-files-recovery.c',
  'sp-files-save.c',
  'sp-files-share.c',
  'sp-files-sources.c',
  'sp-files.c',
  'sp-import-summary.c',
  'sp-recent.c',
)

app_sources += gnome.compile_resources(
  'files-resources',
  resources_dir / 'files.gresource.xml',
  source_dir: [meson.project_source_root(), resources_dir],
  c_name: 'sp_files',
)
