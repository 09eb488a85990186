/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

#include <gtk/gtk.h>

/* Everything that brings a build into a window or takes it out. It gives the window the actions
 * new, open, open-recent, open-preset, restore, save, save-as, import, paste, copy-share-code,
 * copy-line, copy-text, copy-markdown, export-json and export-csv. It also takes drops, asks about
 * unsaved changes on closing, and keeps those changes against a crash. The window owns it. */
#define SP_TYPE_FILES (sp_files_get_type())
G_DECLARE_FINAL_TYPE(SpFiles, sp_files, SP, FILES, GObject)

/* Adds the actions to @window, which shows @document. */
SpFiles *sp_files_new(GtkApplicationWindow *window, SpDocument *document);

/* Lends the window and document, for whatever else brings a build in. */
SpFileHost *sp_files_get_host(SpFiles *self);

/* Recent builds and presets. */
GMenuModel *sp_files_get_open_menu(SpFiles *self);
