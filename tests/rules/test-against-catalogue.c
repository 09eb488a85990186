/* SPDX-License-Identifier: MIT */

#include "config.h"

/* fixtures/listed-figures.json and the records' dice state what a running game holds for each item
 * and role. The rules get there from the parts, so the two must meet. */

#include "rules/character/sp-armor.h"
#include "rules/explain/sp-body-omissions.h"
#include "rules/explain/sp-gear-omissions.h"
#include "rules/explain/sp-target-omissions.h"
#include "rules/melee/sp-swing.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

typedef void (*RecordCheck)(JsonObject *record, const SpItemType *type);

static JsonNode *
read_listed_figures(void)
{
  g_autofree char *text = sp_test_read("fixtures/listed-figures.json");

  return sp_data_parse(text, -1);
}

static void
for_each_record(SpCatalogueTable table, RecordCheck check)
{
  g_autoptr(JsonNode) root = read_listed_figures();

  for (guint i = 0; i < sp_catalogue_count(table); i++)
    check(sp_record_object(json_node_get_object(root), sp_catalogue_id(table, i)),
          sp_catalogue_item(table, i));
}

static void
check_weapon(JsonObject *record, const SpItemType *type)
{
  static const char *const targets[] = {"soldier-ant", "minotaur"};
  SpBuild build = sp_test_build("");
  bool two_handed = false;
  SpHero hero;

  if (type->item_class != SP_ITEM_CLASS_WEAPON)
    return;
  build.gear[SP_SLOT_WEAPON] = sp_item_of(type);
  build.gear[SP_SLOT_WEAPON].lit = !type->invoked;
  for (guint big = 0; big < G_N_ELEMENTS(targets); big++) {
    build.target.monster = sp_test_monster(targets[big]);
    sp_hero_init(&hero, &build, SP_RULES_GAME);

    const SpOccasion occasion = {build.situation};
    const SpFormStatus status = sp_form_status(&hero, build.form);
    const SpPlainDice plain = sp_swing_main(NULL, &hero, &status, &occasion).plain;
    g_autofree char *found = sp_weapon_dice_to_string(&plain.dice);
    g_autofree char *listed = sp_weapon_dice_to_string(big ? &type->dice.large : &type->dice.small);

    if (!g_str_equal(found, listed))
      g_test_fail_printf("%s rolls %s, not %s", type->id, found, listed);
  }
  sp_record_bool(record, "two_handed", &two_handed);
  if (sp_hero_needs_both_hands(&hero, &build.gear[SP_SLOT_WEAPON]) != two_handed)
    g_test_fail_printf("%s takes the wrong number of hands", type->id);
}

static void
check_armor(JsonObject *record, const SpItemType *type)
{
  const SpItem piece = sp_item_of(type);

  if (type->item_class != SP_ITEM_CLASS_ARMOR)
    return;
  if (sp_armor_piece_ac(&piece) != json_object_get_int_member(record, "total_ac") ||
      sp_armor_piece_dr(&piece) != json_object_get_int_member(record, "total_dr"))
    g_test_fail_printf("%s has AC %d and DR %d", type->id, sp_armor_piece_ac(&piece),
                       sp_armor_piece_dr(&piece));
}

static void
assert_marks_have_words(const char *const *marks, const SpOmissionText *(*find)(const char *mark))
{
  for (; *marks; marks++)
    if (!find(*marks))
      g_test_fail_printf("the mark %s has no words", *marks);
}

static void
test_weapon_dice_and_hands(void)
{
  for_each_record(SP_CATALOGUE_WEAPONS, check_weapon);
  for_each_record(SP_CATALOGUE_ARTIFACTS, check_weapon);
}

static void
test_artifact_armor_totals(void)
{
  for_each_record(SP_CATALOGUE_ARTIFACTS, check_armor);
}

static void
test_naked_ac_by_level(void)
{
  g_autoptr(JsonNode) root = read_listed_figures();
  SpBuild build = sp_test_build("'character': {'attributes': {'dex': 11, 'wis': 11, 'cha': 11}}");

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    JsonObject *record =
        sp_record_object(json_node_get_object(root), sp_catalogue_id(SP_CATALOGUE_ROLES, i));
    int listed = (int)json_object_get_int_member(record, "base_ac");

    build.character.role = sp_catalogue_role(i);
    for (build.character.level = 1; build.character.level <= SP_LEVEL_MAX;
         build.character.level++) {
      g_autofree char *level = g_strdup_printf("%d", build.character.level);
      SpFigures figures;

      sp_record_int(sp_record_object(record, "base_ac_at"), level, &listed);
      sp_rules_means(&build, SP_RULES_GAME, SP_FORM_SHII_CHO, &figures);
      if (figures.values[SP_FIGURE_AC] != listed)
        g_test_fail_printf("%s has AC %g at level %s, not %d", build.character.role->id,
                           figures.values[SP_FIGURE_AC], level, listed);
    }
  }
}

static void
test_every_mark_has_words(void)
{
  for (SpCatalogueTable table = 0; table <= SP_CATALOGUE_ARTIFACTS; table++)
    for (guint i = 0; i < sp_catalogue_count(table); i++)
      assert_marks_have_words(sp_catalogue_item(table, i)->unmodelled, sp_gear_mark_text);
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MATERIALS); i++)
    assert_marks_have_words(sp_catalogue_material(i)->unmodelled, sp_gear_mark_text);
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++)
    assert_marks_have_words(sp_catalogue_role(i)->unmodelled, sp_role_mark_text);
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++)
    assert_marks_have_words(sp_catalogue_monster(i)->unmodelled, sp_monster_mark_text);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/against-catalogue/weapon-dice-and-hands", test_weapon_dice_and_hands);
  g_test_add_func("/against-catalogue/artifact-armor-totals", test_artifact_armor_totals);
  g_test_add_func("/against-catalogue/naked-ac-by-level", test_naked_ac_by_level);
  g_test_add_func("/against-catalogue/every-mark-has-words", test_every_mark_has_words);
  return g_test_run();
}
