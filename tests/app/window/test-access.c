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
      "Build name",        "Role",       "Strength", "Juyo skill", "Weapon", "Weapon enchantment",
      "Weapon details",    "Right ring", "Target",   "situation",  "table",  "switcher",
      "Figure to explain", "Main Menu",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    GtkWidget *wanted = sp_test_find(app->window, names[i]);

    /* Tab goes by position, and what the sheet has just turned to has none until it is drawn. */
    sp_test_wait_for_frame(app->window);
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

static void
test_keys_go_straight_to_each_part(SpTestApp *app)
{
  sp_test_find(app->window, "Role");
  sp_test_press(app->window, "alt+s");
  sp_test_wait_until(holds_focus(sp_test_find(app->window, "Add to the stash")));
  sp_test_press(app->window, "Tab");
  sp_test_wait_until(holds_focus(sp_test_find(app->window, "Items in the stash")));
  sp_test_press(app->window, "Tab");
  sp_test_wait_until(!holds_focus(sp_test_find(app->window, "Items in the stash")));

  sp_test_press(app->window, "alt+c");
  sp_test_wait_until(sp_test_try_find(app->window, "Role"));
  g_assert_true(holds_focus(sp_test_find(app->window, "Role")));

  sp_test_press(app->window, "alt+4");
  sp_test_wait_until(sp_test_try_find(app->window, "Search weapons"));
  g_assert_true(holds_focus(sp_test_show_page(app, "weapons")));
  sp_test_wait_until(sp_test_has_text(app->window, "each used at its best"));
  sp_test_press(app->window, "ctrl+f k a t a n a Return");
  sp_test_wait_until(holds_focus(sp_test_find(app->window, "Weapon table")));
  sp_test_press(app->window, "Return");
  sp_test_wait_until(
      g_str_equal(sp_document_get_build(app->document)->gear[SP_SLOT_WEAPON].type->id, "katana"));

  sp_test_press(app->window, "ctrl+t");
  sp_test_wait_until(sp_test_has_text(sp_test_find(app->window, "Target"), "Anachrononaut quest"));
}

static void
test_the_pages_stay_put_as_the_sheet_turns(SpTestApp *app)
{
  static const char *const controls[] = {"Role", "Weapon", "Add to the stash"};
  GtkWidget *page = sp_test_show_page(app, "forms");
  int widths[G_N_ELEMENTS(controls)];

  sp_test_resize(app->window, 1366, 768);
  for (gsize i = 0; i < G_N_ELEMENTS(controls); i++) {
    sp_test_find(app->window, controls[i]);
    sp_test_wait_for_frame(page);
    widths[i] = gtk_widget_get_width(page);
    g_assert_cmpint(widths[i], ==, widths[0]);
  }
}

static void
test_a_window_made_wide_again_has_one_switcher(SpTestApp *app)
{
  sp_test_resize(app->window, 600, 768);
  sp_test_find(app->window, "bottom_bar");
  sp_test_resize(app->window, 1366, 768);
  sp_test_wait_until(!sp_test_try_find(app->window, "bottom_bar"));
}

static void
test_an_old_toast_does_not_come_back(SpTestApp *app)
{
  sp_document_say(app->document, "The first news", false);
  sp_document_say(app->document, "The second news", true);
  sp_test_wait_until(!sp_test_has_text(app->window, "The first news"));
  sp_test_type(app->window, "Level", "3");
  sp_test_wait_until(!sp_test_has_text(app->window, "The second news"));
  g_assert_false(sp_test_has_text(app->window, "The first news"));
}

static void
test_keys_reach_a_folded_sheet(SpTestApp *app)
{
  GtkSettings *settings = gtk_settings_get_default();

  sp_test_find(app->window, "Role");
  sp_test_resize(app->window, 600, 768);
  sp_test_wait_until(!sp_test_try_find(app->window, "Role"));
  g_object_set(settings, "gtk-enable-animations", TRUE, NULL);
  sp_test_press(app->window, "alt+c");
  sp_test_wait_until(sp_test_try_find(app->window, "Role"));
  g_assert_true(holds_focus(sp_test_find(app->window, "Role")));
  sp_test_press(app->window, "alt+2");
  sp_test_wait_until(!sp_test_try_find(app->window, "Role"));
  g_assert_true(holds_focus(sp_test_show_page(app, "threats")));
  g_object_set(settings, "gtk-enable-animations", FALSE, NULL);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/access/every-control-is-named", test_every_control_is_named);
  sp_test_app_add("/access/tab-reaches-the-inputs", test_tab_reaches_the_inputs);
  sp_test_app_add("/access/large-text-fits-a-laptop-screen", test_large_text_fits_a_laptop_screen);
  sp_test_app_add("/access/keys-go-straight-to-each-part", test_keys_go_straight_to_each_part);
  sp_test_app_add("/access/the-pages-stay-put-as-the-sheet-turns",
                  test_the_pages_stay_put_as_the_sheet_turns);
  sp_test_app_add("/access/a-window-made-wide-again-has-one-switcher",
                  test_a_window_made_wide_again_has_one_switcher);
  sp_test_app_add("/access/an-old-toast-does-not-come-back", test_an_old_toast_does_not_come_back);
  sp_test_app_add("/access/keys-reach-a-folded-sheet", test_keys_reach_a_folded_sheet);
  return g_test_run();
}
