/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-sheet.h"
#include "app/sheet/sp-target-bar.h"
#include "app/sheet/sp-trait-list.h"
#include "catalogue/sp-names.h"
#include "sp-test-app.h"

static const SpItem *
item_in(SpTestApp *app, SpSlot slot)
{
  return &sp_document_get_build(app->document)->gear[slot];
}

static const GArray *
stash_of(SpTestApp *app)
{
  return sp_document_get_file(app->document)->stash;
}

static void
test_every_slot(SpTestApp *app)
{
  static const char *const ids[SP_N_SLOTS] = {
      "katana",  "dagger",        "ring-mail",          "oilskin-cloak",
      "t-shirt", "helmet",        "gauntlets-of-power", "high-boots",
      "buckler", "belt-of-power", "ring-of-protection", "ring-of-increase-accuracy",
  };

  for (SpSlot slot = 0; ids[slot]; slot++) {
    sp_test_pick(app->window, sp_slot_name(slot), ids[slot]);
    g_assert_cmpstr(item_in(app, slot)->type->id, ==, ids[slot]);
  }
  g_assert_cmpint(item_in(app, SP_SLOT_WEAPON)->enchantment, ==, 3);
  sp_test_find(app->window, "Strength");
  g_assert_true(sp_test_has_text(app->window, "Str 25"));

  sp_test_pick(app->window, "Weapon", "bare hands");
  g_assert_null(item_in(app, SP_SLOT_WEAPON)->type);
}

static void
test_details(SpTestApp *app)
{
  g_autofree char *description = NULL;

  sp_test_pick(app->window, "Weapon", "double lightsaber");
  sp_test_type(app->window, "Weapon enchantment", "-2");
  sp_test_click(app->window, "Weapon details");
  sp_test_pick(app->window, "Material", "gold");
  sp_test_pick(app->window, "Size", "small");
  sp_test_pick(app->window, "Blessing", "blessed");
  sp_test_type(app->window, "Erosion", "2");
  sp_test_click(app->window, "Second blade");
  sp_test_click(app->window, "Lit");
  sp_test_screenshot(app->window, "item-details");

  description = sp_item_describe(item_in(app, SP_SLOT_WEAPON));
  g_assert_cmpstr(description, ==, "blessed small -2 gold double lightsaber");
  g_assert_cmpint(item_in(app, SP_SLOT_WEAPON)->erosion, ==, 2);
  g_assert_true(item_in(app, SP_SLOT_WEAPON)->second_blade);
  g_assert_false(item_in(app, SP_SLOT_WEAPON)->lit);
}

static void
test_illegal_item_stays_marked(SpTestApp *app)
{
  GtkWidget *shield = sp_test_find(app->window, "Shield");

  sp_test_pick(app->window, "Shield", "buckler");
  g_assert_false(gtk_widget_has_css_class(shield, "error"));
  sp_test_pick(app->window, "Weapon", "two-handed sword");
  g_assert_true(gtk_widget_has_css_class(shield, "error"));
  g_assert_true(sp_test_has_text(sp_test_find_type(app->window, SP_TYPE_SHEET),
                                 sp_document_get_report(app->document)->problems[0]));
  sp_test_screenshot(app->window, "illegal");
}

static void
test_traits_and_style(SpTestApp *app)
{
  GtkWidget *sheet = sp_test_find_type(app->window, SP_TYPE_SHEET);
  GtkWidget *traits;

  sp_test_pick(sheet, "Weapon", "battle-axe");
  sp_test_click(sheet, "Traits and style");
  traits = sp_test_find_type(sheet, SP_TYPE_TRAIT_LIST);
  g_assert_true(sp_test_has_text(traits, "Cleave\nlocked"));

  sp_test_pick(sheet, "Axe skill", "expert");
  sp_test_find(sheet, "Style");
  g_assert_true(sp_test_has_text(traits, "Hew\nnot your style"));
  sp_test_pick(traits, "Style", "hew");
  g_assert_cmpint(item_in(app, SP_SLOT_WEAPON)->style, ==, SP_TRAIT_HEW);
  g_assert_true(sp_test_has_text(traits, "Hew\nacts: always"));
  g_assert_true(sp_test_has_text(traits, "dmg/turn"));
  sp_test_screenshot(app->window, "traits");
}

static void
start_with_empty_stash(SpTestApp *app)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(app->document));

  g_array_set_size(file->stash, 0);
  sp_document_set_file(app->document, file);
}

static void
test_stash(SpTestApp *app)
{
  start_with_empty_stash(app);
  sp_test_pick(app->window, "Add to the stash", "dagger");
  sp_test_pick(app->window, "Add to the stash", "ring mail");
  sp_test_type(app->window, "Enchantment", "5");
  sp_test_wait_until(sp_test_has_text(app->window, "+0 dagger\n+5 ring mail"));
  sp_test_assert_controls_named(app->window);

  sp_test_click(app->window, "Use");
  g_assert_cmpint(item_in(app, SP_SLOT_BODY)->enchantment, ==, 5);
  g_assert_cmpstr(g_array_index(stash_of(app), SpItem, 1).type->id, ==, "studded-leather-armor");

  sp_test_pick(app->window, "Off hand", "dagger stash");
  g_assert_cmpuint(stash_of(app)->len, ==, 1);
  sp_test_click(app->window, "Remove");
  g_assert_cmpuint(stash_of(app)->len, ==, 0);

  sp_test_click(app->window, "Helm details");
  sp_test_click(app->window, "Move to Stash");
  g_assert_null(item_in(app, SP_SLOT_HELM)->type);
  g_assert_cmpuint(stash_of(app)->len, ==, 1);
}

static void
test_full_stash_loses_nothing(SpTestApp *app)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(app->document));

  while (file->stash->len < SP_STASH_MAX)
    g_array_append_val(file->stash, file->build.gear[SP_SLOT_WEAPON]);
  sp_document_set_file(app->document, file);
  sp_test_click(app->window, "Helm details");
  sp_test_click(app->window, "Move to Stash");
  sp_test_wait_until(sp_test_has_text(app->window, "The stash is full"));
  g_assert_true(sp_build_file_equal(sp_document_get_file(app->document), file));
}

static void
test_own_gear_goes_back_to_the_stash(SpTestApp *app)
{
  SpItem own = *item_in(app, SP_SLOT_WEAPON);

  start_with_empty_stash(app);
  sp_test_pick(app->window, "Weapon", "Atma Weapon");
  sp_test_pick(app->window, "Weapon", "katana");
  sp_test_pick(app->window, "Weapon", "bare hands");
  g_assert_cmpuint(stash_of(app)->len, ==, 1);
  g_assert_true(sp_item_equal(&g_array_index(stash_of(app), SpItem, 0), &own));

  sp_test_pick(app->window, "Weapon", "lightsaber stash");
  g_assert_cmpuint(stash_of(app)->len, ==, 0);
  sp_test_pick(app->window, "Weapon", "katana");
  sp_test_type(app->window, "Weapon enchantment", "7");
  sp_test_pick(app->window, "Weapon", "dagger");
  g_assert_cmpuint(stash_of(app)->len, ==, 2);
}

static void
test_style_says_what_hinders_it(SpTestApp *app)
{
  sp_test_pick(app->window, "Weapon", "battle-axe");
  sp_test_pick(app->window, "Axe skill", "expert");
  sp_test_pick(app->window, "Off hand", "dagger");
  sp_test_click(app->window, "Traits and style");
  g_assert_true(
      sp_test_has_text(sp_test_find_type(app->window, SP_TYPE_TRAIT_LIST), "no second weapon"));
  sp_test_click(app->window, "Style");
  sp_test_wait_until(sp_test_has_text(sp_test_find(app->window, "Style"), "no second weapon"));

  sp_test_pick(app->window, "Style", "hew off hand empty");
  g_assert_cmpint(item_in(app, SP_SLOT_WEAPON)->style, ==, SP_TRAIT_HEW);
  g_assert_null(item_in(app, SP_SLOT_OFFHAND)->type);
}

static void
test_no_form_controls_without_forms(SpTestApp *app)
{
  sp_test_pick(app->window, "Role", "valkyrie");
  sp_test_click(app->window, "Lower to the Role’s Caps");
  gtk_widget_grab_focus(sp_test_find(app->window, "Role"));
  sp_test_click(app->window, "All skills");
  g_assert_null(sp_test_try_find(app->window, "Makashi skill"));
  sp_test_find(app->window, "Weapon");
  g_assert_null(sp_test_try_find(app->window, "Form"));
  g_assert_null(sp_test_try_find(sp_test_find_type(app->window, SP_TYPE_TARGET_BAR), "Forms at"));
}

static void
test_wide_window_shows_more(SpTestApp *app)
{
  GtkWidget *sheet = sp_test_find_type(app->window, SP_TYPE_SHEET);

  sp_test_find(app->window, "Weapon");
  g_assert_null(sp_test_try_find(app->window, "Role"));
  sp_test_resize(app->window, 1920, 1080);
  sp_test_wait_until(sp_test_try_find(app->window, "Role") &&
                     sp_test_try_find(app->window, "Weapon"));
  sp_test_wait_for_frame(sheet);
  g_assert_cmpint(gtk_widget_get_width(sheet), >=,
                  gtk_widget_get_width(adw_bin_get_child(ADW_BIN(sheet))));
  sp_test_resize(app->window, 1366, 768);
  sp_test_wait_until(!sp_test_try_find(app->window, "Role") &&
                     sp_test_try_find(app->window, "Weapon"));
  sp_test_pick(app->window, "Race", "elf");
  g_assert_cmpstr(sp_document_get_build(app->document)->character.role->race, ==, "elf");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/sheet/every-slot", test_every_slot);
  sp_test_app_add("/sheet/details", test_details);
  sp_test_app_add("/sheet/illegal-item-stays-marked", test_illegal_item_stays_marked);
  sp_test_app_add("/sheet/traits-and-style", test_traits_and_style);
  sp_test_app_add("/sheet/stash", test_stash);
  sp_test_app_add("/sheet/full-stash-loses-nothing", test_full_stash_loses_nothing);
  sp_test_app_add("/sheet/own-gear-goes-back-to-the-stash", test_own_gear_goes_back_to_the_stash);
  sp_test_app_add("/sheet/style-says-what-hinders-it", test_style_says_what_hinders_it);
  sp_test_app_add("/sheet/no-form-controls-without-forms", test_no_form_controls_without_forms);
  sp_test_app_add("/sheet/wide-window-shows-more", test_wide_window_shows_more);
  return g_test_run();
}
