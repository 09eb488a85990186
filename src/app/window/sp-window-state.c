/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-window-state.h"

typedef struct {
  GSettings *settings;
  AdwViewStack *pages;
} State;

/* For a program in its build folder, or under a prefix that the desktop does not search. */
static GSettingsSchema *
find_schema_near_program(void)
{
  static const char *const places[] = {".", "../share/glib-2.0/schemas"};
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = program ? g_path_get_dirname(program) : NULL;
  GSettingsSchema *schema = NULL;

  for (gsize i = 0; folder && !schema && i < G_N_ELEMENTS(places); i++) {
    g_autofree char *path = g_build_filename(folder, places[i], NULL);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(path, NULL, FALSE, NULL);

    if (source)
      schema = g_settings_schema_source_lookup(source, APP_ID, FALSE);
  }
  return schema;
}

static GSettings *
open_settings(void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, APP_ID, TRUE) : NULL;

  if (!schema)
    schema = find_schema_near_program();
  return schema ? g_settings_new_full(schema, NULL, NULL) : NULL;
}

static void
free_state(gpointer data, GClosure *closure G_GNUC_UNUSED)
{
  State *state = data;

  g_object_unref(state->settings);
  g_free(state);
}

static void
window_unmap_cb(GtkWindow *window, const State *state)
{
  int width;
  int height;

  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(state->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(state->settings, "window-maximized", gtk_window_is_maximized(window));
  g_settings_set_string(state->settings, "page",
                        adw_view_stack_get_visible_child_name(state->pages));
}

void
sp_window_state_track(GtkWindow *window, AdwViewStack *pages)
{
  State state = {open_settings(), pages};
  g_autofree char *page = NULL;
  int width;
  int height;

  if (!state.settings)
    return;

  g_settings_get(state.settings, "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0)
    gtk_window_set_default_size(window, width, height);
  if (g_settings_get_boolean(state.settings, "window-maximized"))
    gtk_window_maximize(window);
  page = g_settings_get_string(state.settings, "page");
  /* Older settings name the charts, which Compare opens on. */
  if (g_str_equal(page, "charts"))
    adw_view_stack_set_visible_child_name(pages, "compare");
  else if (adw_view_stack_get_child_by_name(pages, page))
    adw_view_stack_set_visible_child_name(pages, page);

  g_signal_connect_data(window, "unmap", G_CALLBACK(window_unmap_cb),
                        g_memdup2(&state, sizeof state), free_state, 0);
}
