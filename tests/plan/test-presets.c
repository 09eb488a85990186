/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-writer.h"
#include "build/sp-share-code.h"
#include "plan/sp-presets.h"
#include "rules/character/sp-legality.h"
#include "rules/duel/sp-duel.h"
#include "rules/explain/sp-form-notes.h"
#include "support/sp-test-builds.h"

#include <gio/gio.h>

enum {
  IRC_LINE_LENGTH = 400,
};

static SpBuildFile *
load(const char *id)
{
  for (guint i = 0; i < sp_presets_count(); i++) {
    if (g_str_equal(sp_presets_get(i)->id, id))
      return sp_preset_load(sp_presets_get(i));
  }
  g_error("There is no preset %s", id);
}

static void
assert_form_is_at_work(const SpBuild *build, SpForm form, SpRank rank)
{
  SpFormStatus status;
  SpBuild met;
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);
  status = sp_form_status(&hero, form);
  g_assert_cmpint(status.active, ==, form);
  g_assert_cmpint(status.rank, ==, rank);
  g_assert_cmpstr(sp_form_unmet_condition(&hero, form, &met), ==, NULL);
}

static void
test_preset(gconstpointer data)
{
  const SpPreset *preset = data;
  g_autoptr(SpBuildFile) file = sp_preset_load(preset);
  g_autofree char *code = sp_share_code_encode(file);
  g_autofree char *standard = sp_build_write(file);
  g_autofree char *path = g_strdup_printf(RESOURCE_PREFIX "/presets/%s.json", preset->id);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const SpRuleSet rule_sets[] = {SP_RULES_GAME, SP_RULES_WIKI};

  g_assert_cmpuint(strlen(code), <, IRC_LINE_LENGTH);
  g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==, standard);
  g_assert_cmpstr(preset->name, ==, file->name);
  g_assert_true(file->build.target.geared);

  for (gsize i = 0; i < G_N_ELEMENTS(rule_sets); i++) {
    g_auto(GStrv) problems = NULL;
    SpHero hero;

    sp_hero_init(&hero, &file->build, rule_sets[i]);
    problems = sp_legality_problems(&hero);
    g_assert_cmpstr(problems[0], ==, NULL);
    g_assert_cmpint(sp_form_status(&hero, file->build.form).active, ==,
                    sp_hero_can_learn(&hero, file->build.form) ? file->build.form : SP_FORM_NONE);
  }
}

static void
assert_is_sound(const SpBuild *build)
{
  SpDuel duel;
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);
  sp_duel_play(build, SP_RULES_GAME, build->form, SP_DUEL_QUICK_FIGHTS, NULL, &duel);
  g_assert_nonnull(build->gear[SP_SLOT_AMULET].type);
  g_assert_true(sp_properties_has(hero.you.properties, SP_PROPERTY_MAGIC_RESISTANCE));
  g_assert_true(sp_properties_has(hero.you.properties, SP_PROPERTY_REFLECTION));
  g_assert_cmpfloat(duel.win_chance.mean, >, 0.9);
}

static void
test_every_form_has_two_builds(void)
{
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const char *name = sp_catalogue_skill(SP_FORM_SKILL(form))->id;
    g_autofree char *midgame_id = g_strconcat("midgame/", name, NULL);
    g_autofree char *endgame_id = g_strconcat("endgame/", name, NULL);
    g_autoptr(SpBuildFile) midgame = load(midgame_id);
    g_autoptr(SpBuildFile) endgame = load(endgame_id);

    g_assert_cmpint(midgame->build.form, ==, form);
    g_assert_cmpint(endgame->build.form, ==, form);
    assert_form_is_at_work(&midgame->build, form, SP_RANK_EXPERT);
    assert_form_is_at_work(&endgame->build, form, SP_RANK_EXPERT);
    assert_is_sound(&midgame->build);
    assert_is_sound(&endgame->build);
  }
}

static void
test_first_launch_compares_all_forms(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    assert_form_is_at_work(&file->build, form, SP_RANK_SKILLED);
}

static bool
owns(const SpBuildFile *file, JsonNode *node)
{
  g_autofree char *text = json_to_string(node, FALSE);
  g_autofree char *members = g_strdup_printf("'stash': [%s]", text);
  g_autoptr(SpBuildFile) holder = sp_test_file(members);
  const SpItem item = g_array_index(holder->stash, SpItem, 0);

  for (guint i = 0; i < file->stash->len; i++) {
    if (sp_item_equal(&item, &g_array_index(file->stash, SpItem, i)))
      return true;
  }
  return sp_item_equal(&item, &file->build.gear[item.type->slot]);
}

/* Whether @file has every item at or under @node. */
static bool
owns_all(const SpBuildFile *file, JsonNode *node)
{
  g_autoptr(GList) children = NULL;

  if (JSON_NODE_HOLDS_ARRAY(node))
    children = json_array_get_elements(json_node_get_array(node));
  else if (json_object_has_member(json_node_get_object(node), "item"))
    return owns(file, node);
  else
    children = json_object_get_values(json_node_get_object(node));

  for (const GList *child = children; child; child = child->next) {
    if (!owns_all(file, child->data))
      return false;
  }
  return true;
}

static bool
has_starting_preset(const SpRole *role)
{
  g_autoptr(JsonNode) kit = json_from_string(role->kits[SP_GENDER_MALE], NULL);

  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));
    const SpCharacter *character = &file->build.character;

    if (character->level == 1 && g_str_equal(character->role->race, role->race) &&
        owns_all(file, kit))
      return true;
  }
  return false;
}

static void
test_every_kit_has_a_preset(void)
{
  int n_kits = 0;

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    const SpRole *role = sp_catalogue_role(i);

    if (!g_str_equal(role->role, "anachrononaut"))
      continue;
    n_kits++;
    if (!has_starting_preset(role))
      g_test_fail_printf("No preset has the kit of %s", role->id);
  }
  g_assert_cmpint(n_kits, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autofree char *path = g_strconcat("/presets/", sp_presets_get(i)->id, NULL);

    g_test_add_data_func(path, sp_presets_get(i), test_preset);
  }
  g_test_add_func("/presets/every-form-has-two-builds", test_every_form_has_two_builds);
  g_test_add_func("/presets/first-launch-compares-all-forms", test_first_launch_compares_all_forms);
  g_test_add_func("/presets/every-kit-has-a-preset", test_every_kit_has_a_preset);
  return g_test_run();
}
