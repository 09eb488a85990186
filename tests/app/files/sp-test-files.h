/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-storage.h"
#include "sp-test-app.h"
#include "support/sp-test-builds.h"

/* A path in the home folder, which is the test program's own. */
static inline char *
sp_test_path(const char *name)
{
  return g_build_filename(g_get_home_dir(), name, NULL);
}

static inline char *
sp_test_write(const char *name, const char *text)
{
  char *path = sp_test_path(name);

  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  return path;
}

/* @members as in sp_test_json(). */
static inline char *
sp_test_write_build(const char *name, const char *members)
{
  g_autofree char *json = sp_test_json(members);

  return sp_test_write(name, json);
}

static inline int
sp_test_level_on_disk(const char *path)
{
  g_autoptr(GFile) location = g_file_new_for_path(path);
  g_autoptr(SpBuildFile) file = sp_build_load(location, NULL, NULL, NULL);

  g_assert_nonnull(file);
  return file->build.character.level;
}

static inline int
sp_test_level(SpTestApp *app)
{
  return sp_document_get_build(app->document)->character.level;
}

static inline void
sp_test_set_level(SpTestApp *app, int level)
{
  SpBuild build = *sp_document_get_build(app->document);

  build.character.level = level;
  sp_document_set_build(app->document, &build);
}

static inline void
sp_test_run(SpTestApp *app, const char *action)
{
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), action));
  g_action_group_activate_action(G_ACTION_GROUP(app->window), action, NULL);
}

static inline void
sp_test_open(SpTestApp *app, const char *path)
{
  sp_test_run(app, "open");
  sp_test_choose_file(path);
}

static inline void
sp_test_paste(SpTestApp *app, const char *text)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), text);
  sp_test_run(app, "paste");
}

/* Waits for a dialog that says @text. */
static inline GtkWindow *
sp_test_expect_dialog(const char *text)
{
  sp_test_wait_until(sp_test_has_text(sp_test_wait_for_dialog(), text));
  return sp_test_wait_for_dialog();
}
