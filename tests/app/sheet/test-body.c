/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-body-figures.h"
#include "app/sheet/sp-property-list.h"
#include "app/sheet/sp-spells-section.h"
#include "app/sheet/sp-vitals.h"
#include "sp-test-app.h"
#include "support/sp-test-builds.h"

#define HUMAN "'character': {'level': 14, 'attributes': {'int': 14}"

static void
assert_build_is(SpTestApp *app, const char *members)
{
  g_autoptr(SpBuildFile) expected = sp_test_file(members);

  g_assert_true(sp_build_equal(sp_document_get_build(app->document), &expected->build));
}

static void
test_keys_of_the_body(SpTestApp *app)
{
  sp_test_load(app, "");
  g_assert_null(sp_test_try_find(app->window, "Breath"));
  sp_test_tick(app->window, "Intrinsics", "fire res");
  sp_test_tick(app->window, "Intrinsics", "poison res");
  sp_test_tick(app->window, "Intrinsics", "fire res");
  sp_test_click(app->window, "More");
  sp_test_type(app->window, "Maximum hit points", "178");
  sp_test_type(app->window, "Weight of your pack", "900");
  sp_test_type(app->window, "Insight", "12");
  sp_test_type(app->window, "Sanity", "80");
  sp_test_assert_controls_named(app->window);
  sp_test_pick(app->window, "Amulet", "reflection");
  sp_test_pick(app->window, "Eyewear", "lenses");
  sp_test_click(app->window, "situation");
  sp_test_type(app->window, "Your health in percent", "40");
  sp_test_pick(app->window, "Target’s weapon", "katana");
  assert_build_is(app, "'character': {'intrinsics': ['poison-resistance'], 'hp': 178, 'pack': 900, "
                       "'insight': 12, 'sanity': 80}, "
                       "'amulet': {'item': 'amulet-of-reflection'}, 'eyewear': {'item': 'lenses'}, "
                       "'target': {'weapon': {'item': 'katana'}}, 'situation': {'health': 40}");

  sp_test_click(app->window, "Reset Maximum hit points");
  g_assert_false(sp_document_get_build(app->document)->character.hp.is_set);
  sp_test_load(app, "'character': {'race': 'half-dragon'}");
  sp_test_pick(app->window, "Breath", "fire");
  assert_build_is(app, "'character': {'race': 'half-dragon', 'breath': 'fire'}");
}

static void
test_summary(SpTestApp *app)
{
  GtkWidget *vitals = sp_test_find_type(app->window, SP_TYPE_VITALS);

  sp_test_load(
      app,
      HUMAN ", 'hp': 178, 'pack': 600}, 'armor': {'cloak': {'item': 'cloak-of-magic-resistance'}}");
  g_assert_true(sp_test_has_text(vitals, "HP\n178\n"));
  g_assert_true(sp_test_has_text(vitals, "MC\n3\n"));
  g_assert_true(sp_test_has_text(vitals, "Burdened"));
  g_assert_true(sp_test_has_text(sp_test_find(vitals, "held"), "MR"));
  g_assert_true(sp_test_has_text(sp_test_find(vitals, "lacking"), "Refl"));

  sp_test_click(vitals, "properties_button");
  g_assert_true(sp_test_has_text(sp_test_find_type(vitals, SP_TYPE_PROPERTY_LIST),
                                 "your cloak of magic resistance"));
  gtk_menu_button_popdown(GTK_MENU_BUTTON(sp_test_find(vitals, "properties_button")));
  sp_test_click(vitals, "figures_button");
  g_assert_true(
      sp_test_has_text(sp_test_find_type(vitals, SP_TYPE_BODY_FIGURES), "Hit points\n178"));
}

static void
test_spells(SpTestApp *app)
{
  GtkWidget *spells = sp_test_find_type(app->window, SP_TYPE_SPELLS_SECTION);

  sp_test_load(app, HUMAN "}");
  sp_test_tick(app->window, "Spells that you know", "force bolt");
  g_assert_true(sp_test_has_text(spells, "force bolt\n8%\n5\n1 turn"));
  sp_test_click(app->window, "Body armor");
  sp_test_type(sp_test_find(app->window, "Body armor"), "Search", "ring mail");
  sp_test_wait_until(sp_test_has_text(app->window, "force bolt fails 83%"));
  sp_test_pick(app->window, "Body armor", "ring mail");
  sp_test_find(app->window, "Spells that you know");
  g_assert_true(sp_test_has_text(spells, "force bolt\n83%"));
}

static void
test_what_an_item_can_have(SpTestApp *app)
{
  sp_test_load(app, "'weapon': {'item': 'lightsaber'}, 'offhand': {'item': 'dagger'}, 'armor': "
                    "{'helm': {'item': 'helmet'}}");
  sp_test_click(app->window, "Weapon details");
  g_assert_null(sp_test_try_find(app->window, "Coating"));
  sp_test_pick(app->window, "Gem", "diamond");
  sp_test_pick(app->window, "Hilt", "curved");
  sp_test_tick(app->window, "Added properties", "flaming");
  sp_test_screenshot(app->window, "item-parts");
  sp_test_click(app->window, "Weapon details");

  sp_test_click(app->window, "Off hand details");
  g_assert_null(sp_test_try_find(app->window, "Gem"));
  sp_test_pick(app->window, "Coating", "poisoned");
  sp_test_click(app->window, "Helm details");
  sp_test_pick(app->window, "Look", "visored");
  assert_build_is(app, "'weapon': {'item': 'lightsaber', 'gem': 'diamond', 'hilt': 'curved', "
                       "'properties': ['flaming']}, "
                       "'offhand': {'item': 'dagger', 'coating': 'poisoned'}, 'armor': {'helm': "
                       "{'item': 'helmet', 'look': 'visored'}}");
}

static void
test_pack(SpTestApp *app)
{
  sp_test_load(app, "'stash': [{'item': 'dagger'}]");
  sp_test_pick(app->window, "Add to the stash", "katana");
  sp_test_click(app->window, "In your pack");
  sp_test_type(app->window, "Enchantment", "4");
  assert_build_is(app, "'carried': [{'item': 'katana', 'enchantment': 4}]");
  sp_test_wait_until(sp_test_has_text(app->window, "+4 katana (in your pack)"));

  sp_test_pick(app->window, "Weapon", "katana pack");
  assert_build_is(app, "'weapon': {'item': 'katana', 'enchantment': 4}");
  g_assert_cmpuint(sp_document_get_file(app->document)->stash->len, ==, 1);
}

static void
test_ranged_set_up(SpTestApp *app)
{
  GtkWidget *quiver;

  sp_test_load(app, "");
  sp_test_pick(app->window, "Ranged weapon", "crossbow");
  g_assert_true(sp_document_get_report(app->document)->shooting.fires);
  sp_test_find(app->window, "Crossbow skill");
  quiver = sp_test_find(app->window, "Quiver");
  sp_test_click(app->window, "Quiver");
  g_assert_true(sp_test_has_text(quiver, "droven bolt"));
  g_assert_false(sp_test_has_text(quiver, "arrow"));
  sp_test_wait_until(sp_test_has_text(quiver, " shooting"));
  sp_test_pick(app->window, "Quiver", "crossbow bolt");
  sp_test_type(app->window, "Distance to shoot", "7");
  assert_build_is(app, "'ranged': {'weapon': {'item': 'crossbow'}, 'ammo': {'item': "
                       "'crossbow-bolt'}}, 'situation': {'distance': 7}");

  sp_test_load(app, "");
  sp_test_pick(app->window, "Ranged weapon", "arm blaster");
  g_assert_null(sp_test_try_find(app->window, "Quiver"));
  sp_test_pick(app->window, "Ranged weapon mode", "single");
  sp_test_pick(app->window, "Ranged off hand", "mass-shadow pistol");
  sp_test_click(app->window, "Ranged off hand details");
  sp_test_pick(app->window, "Load", "silver bullet");
  sp_test_screenshot(app->window, "ranged");
  assert_build_is(app, "'ranged': {'weapon': {'item': 'arm-blaster', 'mode': 'single'}, 'offhand': "
                       "{'item': 'mass-shadow-pistol', 'load': 'silver-bullet'}}");

  sp_test_pick(app->window, "Ranged weapon", "nothing");
  assert_build_is(app,
                  "'ranged': {'weapon': {'item': 'mass-shadow-pistol', 'load': 'silver-bullet'}}");

  sp_test_load(app, "'weapon': {'item': 'hand-blaster'}");
  sp_test_click(app->window, "Shoot what you hold");
  assert_build_is(app, "'weapon': {'item': 'hand-blaster'}, 'ranged': {}");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/sheet/keys-of-the-body", test_keys_of_the_body);
  sp_test_app_add("/sheet/summary", test_summary);
  sp_test_app_add("/sheet/spells", test_spells);
  sp_test_app_add("/sheet/what-an-item-can-have", test_what_an_item_can_have);
  sp_test_app_add("/sheet/pack", test_pack);
  sp_test_app_add("/sheet/ranged-set-up", test_ranged_set_up);
  return g_test_run();
}
