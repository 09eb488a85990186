/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-pages.h"
#include "app/window/sp-window.h"
#include "sp-test-app.h"

static bool
is_in_view(SpTestApp *app, const char *name)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds(sp_test_find(app->window, name), GTK_WIDGET(app->window),
                                   &bounds) &&
         bounds.origin.x + bounds.size.width <=
             (float)gtk_widget_get_width(GTK_WIDGET(app->window)) &&
         bounds.origin.y + bounds.size.height <=
             (float)gtk_widget_get_height(GTK_WIDGET(app->window));
}

static const char *
page_of(SpTestApp *app)
{
  return adw_view_stack_get_visible_child_name(ADW_VIEW_STACK(sp_test_find(app->window, "pages")));
}

static void
test_laptop_screen_needs_no_scrolling(SpTestApp *app)
{
  static const char *const names[] = {"shii-cho",   "juyo",   "Target",     "Role", "Charisma",
                                      "Juyo skill", "Weapon", "Body armor", "Boots"};

  sp_test_resize(app->window, 1366, 768);
  /* Blocked forms take a second line each. */
  sp_test_pick(app->window, "Body armor", "plate mail");
  sp_test_wait_for_frame(app->window);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (!is_in_view(app, names[i]))
      g_error("%s is out of view", names[i]);
}

static void
test_narrow_window_folds_the_sheet(SpTestApp *app)
{
  sp_test_resize(app->window, 600, 768);
  g_assert_null(sp_test_try_find(app->window, "Role"));
  g_assert_true(is_in_view(app, "damage_per_turn"));
  g_assert_nonnull(sp_test_find_type(app->window, ADW_TYPE_VIEW_SWITCHER_BAR));

  sp_test_click(app->window, "Character Sheet");
  sp_test_find(app->window, "Role");
  sp_test_screenshot(app->window, "narrow-sheet");
}

static void
test_size_and_page_are_remembered(SpTestApp *app)
{
  int width;
  int height;

  sp_test_resize(app->window, 900, 640);
  sp_test_show_page(app, "weapons");
  sp_test_app_relaunch(app);
  gtk_window_get_default_size(app->window, &width, &height);
  g_assert_cmpint(width, ==, 900);
  g_assert_cmpint(height, ==, 640);
  g_assert_cmpstr(page_of(app), ==, "weapons");
}

static void
test_keys(SpTestApp *app)
{
  sp_test_type(app->window, "Luck", "9");
  sp_test_press(app->window, "ctrl+z");
  sp_test_wait_until(!sp_document_get_modified(app->document));
  sp_test_press(app->window, "ctrl+shift+z");
  sp_test_wait_until(sp_document_get_build(app->document)->character.luck == 9);
  sp_test_press(app->window, "alt+3");
  sp_test_wait_until(g_str_equal(page_of(app), "armor"));
  sp_test_press(app->window, "F9");
  sp_test_wait_until(!sp_test_try_find(app->window, "Role"));

  sp_test_press(app->window, "ctrl+w");
  sp_test_answer("Discard");
  sp_test_wait_until(!app->window);
}

static void
test_a_number_being_typed_is_not_lost(SpTestApp *app)
{
  gtk_widget_grab_focus(sp_test_find(app->window, "Luck"));
  sp_test_press(app->window, "ctrl+a 8 ctrl+w");
  sp_test_answer("Cancel");
  g_assert_cmpint(sp_document_get_build(app->document)->character.luck, ==, 8);
}

static void
test_about_and_shortcuts(SpTestApp *app)
{
  g_autofree char *credits = NULL;

  g_action_group_activate_action(G_ACTION_GROUP(app->application), "about", NULL);
  g_object_get(sp_test_wait_for_dialog(), "comments", &credits, NULL);
  g_assert_nonnull(strstr(credits, "dNetHack"));
  g_assert_nonnull(strstr(credits, "NetHackWiki"));
  sp_test_screenshot(sp_test_wait_for_dialog(), "about");
  gtk_window_destroy(sp_test_wait_for_dialog());

  g_action_group_activate_action(G_ACTION_GROUP(app->application), "shortcuts", NULL);
  g_assert_true(sp_test_has_text(sp_test_wait_for_dialog(), "Save as"));
  sp_test_screenshot(sp_test_wait_for_dialog(), "shortcuts");
}

static void
assert_menu_works(SpTestApp *app, GMenuModel *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);

    for (int k = 0; k < g_menu_model_get_n_items(section); k++) {
      g_autofree char *action = NULL;
      gpointer group;

      g_menu_model_get_item_attribute(section, k, G_MENU_ATTRIBUTE_ACTION, "s", &action);
      group = g_str_has_prefix(action, "app.") ? (gpointer)app->application : app->window;
      g_assert_true(g_action_group_has_action(group, strchr(action, '.') + 1));
    }
  }
}

static void
test_menus(SpTestApp *app)
{
  GtkMenuButton *main_menu = GTK_MENU_BUTTON(sp_test_find(app->window, "Main Menu"));

  sp_test_press(app->window, "F10");
  sp_test_wait_until(sp_test_has_text(main_menu, "About Saberplan"));
  assert_menu_works(app, gtk_menu_button_get_menu_model(main_menu));
  gtk_menu_button_popdown(main_menu);

  sp_test_click(app->window, "Presets and Recent Builds");
  g_assert_true(
      sp_test_has_text(sp_test_find(app->window, "Presets and Recent Builds"), "Endgame"));
}

static void
test_file_on_the_command_line(SpTestApp *app)
{
  g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "Padmé 1.json", NULL);
  const char *text = "{\"format\": \"saberplan-build\", \"version\": 1, \"name\": \"Senator\"}";
  GtkWindow *opened;

  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
  g_application_open(G_APPLICATION(app->application), &file, 1, "");
  opened = gtk_application_get_windows(app->application)->data;
  g_assert_cmpstr(sp_document_get_title(sp_window_get_document(SP_WINDOW(opened))), ==, "Senator");
}

static void
test_version_needs_no_display(void)
{
  const char *argv[] = {g_getenv("SP_PROGRAM"), "--version", NULL};
  g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "DISPLAY");
  g_autofree char *output = NULL;

  g_assert_true(
      g_spawn_sync(NULL, (GStrv)argv, environment, 0, NULL, NULL, &output, NULL, NULL, NULL));
  g_assert_cmpstr(output, ==, "saberplan " PACKAGE_VERSION "\n");
}

static void
test_closing_frees_the_document(SpTestApp *app)
{
  gpointer document = app->document;

  g_object_add_weak_pointer(document, &document);
  sp_test_show_page(app, "weapons");
  sp_test_app_relaunch(app);
  sp_test_wait_until(!document);
}

static void
test_the_stored_charts_page_opens(SpTestApp *app)
{
  g_autoptr(GSettings) settings = g_settings_new(APP_ID);

  gtk_window_destroy(app->window);
  g_settings_set_string(settings, "page", "charts");
  sp_test_app_relaunch(app);
  sp_test_find(app->window, "sweep_chart");
}

static void
test_first_release_settings_hold(SpTestApp *app)
{
  static const char *const pages[] = {"armor", "compare", "plan", "forms"};
  g_autoptr(GSettings) settings = g_settings_new(APP_ID);

  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autoptr(GVariant) page = NULL;
    int width;
    int height;

    gtk_window_destroy(app->window);
    g_settings_set(settings, "window-size", "(ii)", 1010, 700);
    g_settings_set_boolean(settings, "window-maximized", false);
    g_settings_set_string(settings, "page", pages[i]);
    sp_test_app_relaunch(app);
    page = g_action_group_get_action_state(G_ACTION_GROUP(app->window), "page");
    gtk_window_get_default_size(app->window, &width, &height);
    g_assert_cmpstr(g_variant_get_string(page, NULL), ==, pages[i]);
    g_assert_cmpint(width, ==, 1010);
  }
}

static void
test_the_wikis_rules_show_on_every_page(SpTestApp *app)
{
  g_assert_null(sp_test_try_find(app->window, "wiki_banner"));
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.rules", "s", "wiki");
  for (const SpPage *page = sp_pages; page->name; page++) {
    sp_test_show_page(app, page->name);
    g_assert_nonnull(sp_test_try_find(app->window, "wiki_banner"));
  }
  sp_test_try_widths(app->window, "wiki");
  sp_test_click(app->window, "Use the Game’s Rules");
  g_assert_cmpuint(sp_document_get_rules(app->document).wiki, ==, 0);
  g_assert_null(sp_test_try_find(app->window, "wiki_banner"));
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/window/laptop-screen-needs-no-scrolling",
                  test_laptop_screen_needs_no_scrolling);
  sp_test_app_add("/window/narrow-window-folds-the-sheet", test_narrow_window_folds_the_sheet);
  sp_test_app_add("/window/size-and-page-are-remembered", test_size_and_page_are_remembered);
  sp_test_app_add("/window/keys", test_keys);
  sp_test_app_add("/window/a-number-being-typed-is-not-lost",
                  test_a_number_being_typed_is_not_lost);
  sp_test_app_add("/window/about-and-shortcuts", test_about_and_shortcuts);
  sp_test_app_add("/window/menus", test_menus);
  sp_test_app_add("/window/file-on-the-command-line", test_file_on_the_command_line);
  g_test_add_func("/window/version-needs-no-display", test_version_needs_no_display);
  sp_test_app_add("/window/closing-frees-the-document", test_closing_frees_the_document);
  sp_test_app_add("/window/the-stored-charts-page-opens", test_the_stored_charts_page_opens);
  sp_test_app_add("/window/the-wikis-rules-show-on-every-page",
                  test_the_wikis_rules_show_on_every_page);
  sp_test_app_add("/window/first-release-settings-hold", test_first_release_settings_hold);
  return g_test_run();
}
