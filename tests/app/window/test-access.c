/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-pages.h"
#include "sp-test-app.h"

enum {
  TAB_STOPS_MAX = 400,
};

static void
test_every_control_is_named(SpTestApp *app)
{
  sp_test_click(app->window, "Weapon details");
  sp_test_click(app->window, "Traits and style");
  sp_test_click(app->window, "All skills");
  for (const SpPage *page = sp_pages; page->name; page++) {
    g_assert_nonnull(sp_test_show_page(app, page->name));
    sp_test_wait_for_frame(app->window);
    sp_test_assert_controls_named(app->window);
  }
}

static bool
holds_focus(GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

  return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static void
test_tab_reaches_the_inputs(SpTestApp *app)
{
  static const char *const names[] = {
      "Build name",        "Role",       "Strength", "Juyo skill", "Weapon",  "Weapon enchantment",
      "Weapon details",    "Right ring", "Target",   "situation",  "makashi", "Weapons",
      "Figure to explain", "Main Menu",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    GtkWidget *wanted = sp_test_find(app->window, names[i]);

    for (int stop = 0; !holds_focus(wanted); stop++) {
      if (stop == TAB_STOPS_MAX)
        g_error("Tab never reaches %s", names[i]);
      g_signal_emit_by_name(app->window, "move-focus", GTK_DIR_TAB_FORWARD);
    }
  }
  g_assert_false(sp_document_get_modified(app->document));
}

/* GNOME's Large Text setting scales by a quarter. */
static void
test_large_text_fits_a_laptop_screen(SpTestApp *app)
{
  GtkSettings *settings = gtk_settings_get_default();

  g_object_set(settings, "gtk-xft-dpi", 120 * 1024, NULL);
  sp_test_app_relaunch(app);
  for (const SpPage *page = sp_pages; page->name; page++) {
    g_autofree char *name = g_strconcat("large-", page->name, NULL);

    sp_test_show_page(app, page->name);
    sp_test_resize(app->window, 1366, 768);
    g_assert_nonnull(sp_test_try_find(app->window, "Role"));
    sp_test_screenshot(app->window, name);
  }
  gtk_settings_reset_property(settings, "gtk-xft-dpi");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/access/every-control-is-named", test_every_control_is_named);
  sp_test_app_add("/access/tab-reaches-the-inputs", test_tab_reaches_the_inputs);
  sp_test_app_add("/access/large-text-fits-a-laptop-screen", test_large_text_fits_a_laptop_screen);
  return g_test_run();
}
