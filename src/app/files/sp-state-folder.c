/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-state-folder.h"

char *
sp_state_folder_dup_path(const char *name)
{
  return g_build_filename(g_get_user_state_dir(), GETTEXT_PACKAGE, name, NULL);
}

void
sp_state_folder_write(const char *name, const char *text)
{
  g_autofree char *folder = sp_state_folder_dup_path(NULL);
  g_autofree char *path = sp_state_folder_dup_path(name);

  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}
