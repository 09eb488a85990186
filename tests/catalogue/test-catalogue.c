/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-catalogue.h"
#include "catalogue/sp-names.h"
#include "catalogue/sp-strength.h"

#include <gio/gio.h>

static void
assert_all_used(GType type, const bool *used, int count)
{
  for (int i = 0; i < count; i++)
    if (!used[i])
      g_test_fail_printf("no record has %s", sp_enum_id(type, i));
}

static void
assert_match_names_items(const SpItemMatch *match)
{
  for (const char *const *id = match ? match->items : SP_NO_STRINGS; *id; id++)
    g_assert_true(sp_catalogue_find_item(*id) || sp_catalogue_find_artifact(*id));
}

/* The index goes by lines, so a record that strays from its line would silently go missing. Reading
 * a record aborts on anything unknown in it. */
static void
test_every_record_is_indexed_and_understood(void)
{
  g_auto(GStrv) names = g_resources_enumerate_children(RESOURCE_PREFIX "/data", 0, NULL);
  guint n_written = 0;
  guint n_read = 0;

  for (GStrv name = names; *name; name++) {
    const char *text = sp_data_get_file(*name);

    if (g_str_has_suffix(*name, ".json") && *text == '[') {
      g_autoptr(JsonNode) root = sp_data_parse(text, -1);

      n_written += json_array_get_length(json_node_get_array(root));
    }
  }
  for (SpCatalogueTable table = 0; table < SP_N_CATALOGUE_TABLES; table++)
    for (guint i = 0; i < sp_catalogue_count(table); i++, n_read++)
      g_assert_nonnull(sp_catalogue_record(table, (int)i));
  g_assert_cmpuint(n_read, ==, n_written);
}

static void
test_the_unknown_is_refused(gconstpointer text)
{
  if (g_test_subprocess()) {
    g_autoptr(JsonNode) node = sp_data_parse(text, -1);

    sp_item_type_new(json_node_get_object(node), SP_ITEM_CLASS_WEAPON);
    sp_data_check_read(node, "sample");
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed();
  g_test_trap_assert_stderr("*data: *wrong*");
}

static void
note_effects(bool used[SP_N_EFFECTS], const SpPowers *powers)
{
  for (int effect = 0; effect < SP_N_EFFECTS; effect++)
    used[effect] |= sp_powers_have(powers, effect);
}

/* A tag that serves one record is an id in disguise, and should rather be a power. */
static void
test_item_tags_and_effects_are_used(void)
{
  static const SpCatalogueTable addon_tables[] = {SP_CATALOGUE_ITEM_PROPERTIES,
                                                  SP_CATALOGUE_COATINGS, SP_CATALOGUE_GEMS,
                                                  SP_CATALOGUE_HILTS, SP_CATALOGUE_LOOKS};
  int users[SP_N_TAGS] = {0};
  bool effects[SP_N_EFFECTS] = {false};
  int n_single = 0;

  for (SpCatalogueTable table = 0; table <= SP_CATALOGUE_ARTIFACTS; table++) {
    for (guint i = 0; i < sp_catalogue_count(table); i++) {
      const SpItemType *type = sp_catalogue_item(table, i);

      g_assert_true(type == (type->is_artifact ? sp_catalogue_find_artifact(type->id)
                                               : sp_catalogue_find_item(type->id)));
      g_assert_true(type->material || type->item_class == SP_ITEM_CLASS_RING ||
                    type->item_class == SP_ITEM_CLASS_OTHER);
      assert_match_names_items(type->offhand_with);
      for (int tag = 0; tag < SP_N_TAGS; tag++)
        users[tag] += type->tags[tag] && !(type->is_artifact && type->base->tags[tag]);
      note_effects(effects, &type->powers);
    }
  }
  for (guint t = 0; t < G_N_ELEMENTS(addon_tables); t++) {
    for (guint i = 0; i < sp_catalogue_count(addon_tables[t]); i++) {
      const SpAddon *addon = sp_catalogue_record(addon_tables[t], (int)i);

      for (int tag = 0; tag < SP_N_TAGS; tag++)
        users[tag] += addon->tags[tag];
      note_effects(effects, &addon->powers);
    }
  }
  note_effects(effects, &sp_catalogue_rebase_artifact(sp_catalogue_find_artifact("annulus"),
                                                      sp_catalogue_find_item("ring-of-nothing"))
                             ->worn_powers);
  for (int tag = 0; tag < SP_N_TAGS; tag++) {
    if (users[tag] == 0)
      g_test_fail_printf("no record has the tag %s", sp_enum_id(SP_TYPE_TAG, tag));
    n_single += users[tag] == 1;
  }
  g_test_message("%d of %d tags serve a single record", n_single, SP_N_TAGS);
  g_assert_cmpint(n_single, <=, 20);
  assert_all_used(SP_TYPE_EFFECT, effects, SP_N_EFFECTS);
}

static void
test_monster_tags_are_used(void)
{
  bool used[SP_N_MONSTER_TAGS] = {false};

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++)
    for (int tag = 0; tag < SP_N_MONSTER_TAGS; tag++)
      used[tag] |= sp_catalogue_monster(i)->tags[tag];
  assert_all_used(SP_TYPE_MONSTER_TAG, used, SP_N_MONSTER_TAGS);
}

static void
test_properties_are_in_the_order_of_their_enum(void)
{
  g_assert_cmpuint(sp_catalogue_count(SP_CATALOGUE_PROPERTIES), ==, SP_N_PROPERTIES);
  for (int i = 0; i < SP_N_PROPERTIES; i++)
    g_assert_cmpstr(sp_catalogue_id(SP_CATALOGUE_PROPERTIES, i), ==,
                    sp_enum_id(SP_TYPE_PROPERTY, i));
}

static void
test_every_role_is_found(void)
{
  bool used[SP_N_ROLE_TAGS] = {false};

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    const SpRole *role = sp_catalogue_role(i);
    const SpGender gender =
        SP_HAS(role->genders, SP_GENDER_MALE) ? SP_GENDER_MALE : SP_GENDER_FEMALE;

    g_assert_true(role ==
                  sp_catalogue_find_role(role->role, role->race, gender, role->alignments[0]));
    assert_match_names_items(role->school);
    assert_match_names_items(role->sneak_weapons);
    assert_match_names_items(role->surgical_weapons);
    for (int tag = 0; tag < SP_N_ROLE_TAGS; tag++)
      used[tag] |= role->tags[tag];
  }
  assert_all_used(SP_TYPE_ROLE_TAG, used, SP_N_ROLE_TAGS);
  g_assert_null(sp_catalogue_find_role("archeologist", "human", SP_GENDER_MALE, SP_ALIGNMENT_NONE));
}

static void
test_named_skills_come_first(void)
{
  g_assert_cmpuint(sp_catalogue_count(SP_CATALOGUE_SKILLS), ==, SP_N_SKILLS);
  for (int skill = 0; sp_enum_id(SP_TYPE_SKILL, skill); skill++)
    g_assert_cmpstr(sp_catalogue_skill(skill)->id, ==, sp_enum_id(SP_TYPE_SKILL, skill));
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    g_assert_cmpstr(sp_catalogue_skill(SP_FORM_SKILL(form))->name, ==, sp_form_name(form));
}

static void
test_artifact_on_another_base(void)
{
  const SpItemType *brand = sp_catalogue_find_artifact("fire-brand");
  const SpItemType *mace = sp_catalogue_find_item("mace");
  const SpItemType *flaming_mace = sp_catalogue_rebase_artifact(brand, mace);

  g_assert_true(flaming_mace->base == mace);
  g_assert_cmpuint(flaming_mace->types, ==, mace->types | SP_BIT(SP_DAMAGE_TYPE_ENERGY));
  g_assert_true(sp_catalogue_rebase_artifact(brand, mace) == flaming_mace);
  g_assert_true(sp_catalogue_rebase_artifact(flaming_mace, brand->base) == brand);
  g_assert_null(sp_catalogue_rebase_artifact(sp_catalogue_find_artifact("excalibur"), mace));
}

static void
test_strength_notation(void)
{
  static const char *const refused[] = {"2", "26", "18/", "18/5", "18/00", "17/50", "18/101", ""};
  int index = 0;

  for (int expected = SP_ATTRIBUTE_MIN; expected <= SP_STRENGTH_INDEX_MAX; expected++) {
    g_autofree char *text = sp_strength_to_string(expected);

    g_assert_true(sp_strength_parse(text, &index));
    g_assert_cmpint(index, ==, expected);
  }
  g_assert_true(sp_strength_parse("18/04", &index));
  g_assert_cmpint(index, ==, 18);
  g_assert_true(sp_strength_parse("18/54", &index));
  g_assert_cmpint(index, ==, 28);
  for (guint i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_false(sp_strength_parse(refused[i], &index));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/catalogue/every-record-is-indexed-and-understood",
                  test_every_record_is_indexed_and_understood);
  g_test_add_data_func("/catalogue/refuses-an-unknown-key", "{\"wrong\": 1}",
                       test_the_unknown_is_refused);
  g_test_add_data_func("/catalogue/refuses-an-unknown-inner-key", "{\"powers\": [{\"wrong\": 1}]}",
                       test_the_unknown_is_refused);
  g_test_add_data_func("/catalogue/refuses-an-unknown-tag", "{\"tags\": [\"wrong\"]}",
                       test_the_unknown_is_refused);
  g_test_add_data_func("/catalogue/refuses-an-unknown-effect",
                       "{\"powers\": [{\"do\": \"wrong\"}]}", test_the_unknown_is_refused);
  g_test_add_data_func("/catalogue/refuses-an-unknown-word",
                       "{\"powers\": [{\"needs\": [\"resists:wrong\"]}]}",
                       test_the_unknown_is_refused);

  g_test_add_func("/catalogue/item-tags-and-effects-are-used", test_item_tags_and_effects_are_used);
  g_test_add_func("/catalogue/monster-tags-are-used", test_monster_tags_are_used);
  g_test_add_func("/catalogue/every-role-is-found", test_every_role_is_found);
  g_test_add_func("/catalogue/named-skills-come-first", test_named_skills_come_first);
  g_test_add_func("/catalogue/artifact-on-another-base", test_artifact_on_another_base);
  g_test_add_func("/catalogue/strength-notation", test_strength_notation);
  g_test_add_func("/catalogue/properties-are-in-the-order-of-their-enum",
                  test_properties_are_in_the_order_of_their_enum);
  return g_test_run();
}
