/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-test-app.h"

enum {
  RETRY_SECONDS = 4,
};

static GtkWindow *
find_dialog(void)
{
  GListModel *windows = gtk_window_get_toplevels();

  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

    if (gtk_window_get_transient_for(window) && gtk_widget_get_mapped(GTK_WIDGET(window)))
      return window;
  }
  return NULL;
}

GtkWindow *
sp_test_wait_for_dialog(void)
{
  sp_test_wait_until(find_dialog());
  return find_dialog();
}

void
sp_test_answer(const char *label)
{
  for (gint64 started = g_get_monotonic_time();
       !find_dialog() || !sp_test_try_find(find_dialog(), label);)
    sp_test_wait_step(started, G_STRFUNC, label);
  sp_test_click(find_dialog(), label);
}

/* Without a portal, GTK shows its own chooser, which only its deprecated calls can reach. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static bool
has_chosen(GtkFileChooser *chooser, GFile *wanted)
{
  g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);

  return file && g_file_equal(file, wanted);
}

static void
enter_path(GtkFileChooser *chooser, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE) {
    gtk_file_chooser_set_current_name(chooser, path);
  } else {
    GtkWidget *widget = sp_test_find_type(chooser, GTK_TYPE_FILE_CHOOSER_WIDGET);
    GtkWidget *entry;

    g_signal_emit_by_name(widget, "location-popup", "/");
    entry = sp_test_find_type(chooser, g_type_from_name("GtkFileChooserEntry"));
    gtk_editable_set_text(GTK_EDITABLE(entry), path);
  }
  sp_test_wait_until(has_chosen(chooser, file));
}

void
sp_test_choose_file(const char *path)
{
  g_autoptr(GtkWindow) dialog = NULL;
  bool replaces;

  sp_test_wait_until(GTK_IS_FILE_CHOOSER(find_dialog()));
  dialog = g_object_ref(find_dialog());
  sp_test_wait_for_frame(dialog);
  replaces = path && g_file_test(path, G_FILE_TEST_EXISTS) &&
             gtk_file_chooser_get_action(GTK_FILE_CHOOSER(dialog)) == GTK_FILE_CHOOSER_ACTION_SAVE;

  /* A chooser that is still loading its folder may drop an answer. */
  for (gint64 started = g_get_monotonic_time(), next_try = 0; find_dialog() == dialog;) {
    if (g_get_monotonic_time() > next_try) {
      if (path)
        enter_path(GTK_FILE_CHOOSER(dialog), path);
      gtk_dialog_response(GTK_DIALOG(dialog), path ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
      next_try = g_get_monotonic_time() + (gint64)RETRY_SECONDS * G_USEC_PER_SEC;
    }
    sp_test_wait_step(started, G_STRFUNC, "the chooser to take its answer");
  }
  if (replaces)
    sp_test_answer("Replace");
  sp_test_wait_until(!gtk_widget_get_visible(GTK_WIDGET(dialog)));
}

G_GNUC_END_IGNORE_DEPRECATIONS
