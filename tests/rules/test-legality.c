/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-legality.h"
#include "rules/character/sp-skill-slots.h"
#include "support/sp-test-builds.h"

typedef struct {
  const char *name;
  const char *build;
  /* Part of the one problem expected, or NULL for none. */
  const char *problem;
} Rule;

#define SWORD "'weapon': {'item': 'long-sword'}, "
#define VETERAN "'character': {'level': 30}, "

static const Rule RULES[] = {
    {"default", "", NULL},
    {"attribute-above-maximum", "'character': {'attributes': {'str': 19}}", "maximum of 18/**"},
    {"attribute-below-minimum",
     "'character': {'role': 'monk', 'race': 'clockwork-automaton', 'attributes': {'dex': 7}}",
     "minimum of 8"},
    {"skill-above-cap", VETERAN "'skills': {'hammer': 'expert'}", "above this role’s maximum"},
    {"restricted-skill", VETERAN "'skills': {'flail': 'basic'}", "restricted"},
    {"form-above-saber-skill", VETERAN "'skills': {'saber': 'basic', 'juyo': 'skilled'}",
     "best lightsaber weapon skill"},
    {"form-by-another-saber-skill",
     VETERAN "'skills': {'broadsword': 'skilled', 'juyo': 'skilled'}", NULL},
    {"too-many-slots", "'character': {'level': 2}, 'skills': {'saber': 'expert'}",
     "level 2 gives 2"},
    {"shield-with-two-hander",
     "'weapon': {'item': 'two-handed-sword'}, 'armor': {'shield': {'item': 'buckler'}}",
     "none for a shield"},
    {"caveman-holds-more",
     "'character': {'role': 'caveman'}, 'weapon': {'item': 'two-handed-sword'}, "
     "'armor': {'shield': {'item': 'buckler'}}",
     NULL},
    {"shield-with-offhand",
     SWORD "'offhand': {'item': 'dagger'}, 'armor': {'shield': {'item': 'buckler'}}", "same hand"},
    {"two-hander-with-offhand", "'weapon': {'item': 'halberd'}, 'offhand': {'item': 'dagger'}",
     "none for a second weapon"},
    {"two-hander-in-offhand", SWORD "'offhand': {'item': 'halberd'}", "cannot be a second weapon"},
    {"paired-scythes", "'weapon': {'item': 'scythe'}, 'offhand': {'artifact': 'friedes-scythe'}",
     NULL},
    {"offhand-alone", "'offhand': {'item': 'dagger'}", "needs a main weapon"},
    {"offhand-alone-with-martial-arts",
     "'character': {'race': 'elf'}, 'offhand': {'item': 'dagger'}", NULL},
    {"offhand-alone-for-madman", "'character': {'role': 'madman'}, 'offhand': {'item': 'dagger'}",
     NULL},
    {"cursed-offhand", SWORD "'offhand': {'item': 'dagger', 'buc': 'cursed'}", "slips"},
    {"cursed-offhand-for-vampire",
     "'character': {'race': 'vampire'}, " SWORD "'offhand': {'item': 'dagger', 'buc': 'cursed'}",
     NULL},
    {"artifact-in-offhand", SWORD "'offhand': {'artifact': 'clarent'}", "refuses"},
    {"artifact-that-minds-nothing", SWORD "'offhand': {'artifact': 'sting'}", NULL},
    {"artifact-beside-its-partner",
     "'weapon': {'artifact': 'excalibur'}, 'offhand': {'artifact': 'clarent'}", NULL},
    {"artifact-for-its-role",
     "'character': {'role': 'valkyrie'}, " SWORD "'offhand': {'artifact': 'mjollnir'}", NULL},
    {"second-blade", "'weapon': {'item': 'lightsaber', 'second_blade': true}", "no second blade"},
    {"second-blade-of-annulus", "'weapon': {'artifact': 'annulus', 'second_blade': true}", NULL},
    {"wrong-slot", "'armor': {'boots': {'item': 'helmet'}}", "belongs in"},
    {"body-size", "'armor': {'body': {'item': 'ring-mail', 'size': 'large'}}", "too big"},
    {"elven-body-size", "'armor': {'body': {'item': 'elven-toga', 'size': 'small'}}", NULL},
    {"elven-body-far-off", "'armor': {'body': {'item': 'elven-toga', 'size': 'tiny'}}",
     "too small"},
    {"dragon-scales-size", "'armor': {'body': {'item': 'red-dragon-scales', 'size': 'huge'}}",
     NULL},
    {"cloak-size", "'armor': {'cloak': {'item': 'robe', 'size': 'large'}}", NULL},
    {"cloak-far-off", "'armor': {'cloak': {'item': 'robe', 'size': 'huge'}}", "too big"},
    {"helm-size", "'armor': {'helm': {'item': 'helmet', 'size': 'small'}}", "too small"},
    {"hat-size", "'armor': {'helm': {'item': 'fedora', 'size': 'tiny'}}", NULL},
    {"hat-far-off", "'armor': {'helm': {'item': 'fedora', 'size': 'huge'}}", "too big"},
    {"gloves-size", "'armor': {'gloves': {'item': 'gloves', 'size': 'small'}}", "too small"},
    {"shield-size", "'armor': {'shield': {'item': 'buckler', 'size': 'huge'}}", NULL},
    {"no-boots",
     "'character': {'role': 'rogue', 'race': 'chiropteran'}, "
     "'armor': {'boots': {'item': 'high-boots'}}",
     "cannot wear boots"},
    {"one-ring",
     "'armor': {'gloves': {'artifact': 'claws-of-the-revenancer'}}, "
     "'rings': [{'item': 'ring-of-protection'}, {'item': 'ring-of-protection'}]",
     "only one ring"},
};

static void
test_rule(gconstpointer data)
{
  const Rule *rule = data;
  const SpBuild build = sp_test_build(rule->build);
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);

  g_auto(GStrv) problems = sp_legality_problems(&hero);
  g_autofree char *all = g_strjoinv(" | ", problems);

  if (g_strv_length(problems) != (rule->problem != NULL) ||
      (rule->problem && !strstr(all, rule->problem)))
    g_test_fail_printf("the problems are: %s", all);
}

static void
test_reason_for_one_slot(void)
{
  const SpBuild build = sp_test_build("'armor': {'helm': {'item': 'helmet', 'size': 'small'}}");
  g_autofree char *reason = NULL;
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);
  g_assert_true(sp_legality_check_slot(&hero, SP_SLOT_BODY, NULL));
  g_assert_false(sp_legality_check_slot(&hero, SP_SLOT_HELM, &reason));
  g_assert_cmpstr(reason, ==, "Helmet is too small for you.");
}

static void
test_slot_costs(void)
{
  const SpBuild pair = sp_test_build("'skills': {'shien': 'skilled', 'djem-so': 'skilled'}");
  const SpBuild started =
      sp_test_build("'character': {'race': 'incantifier'}, 'skills': {'saber': 'expert'}");

  g_assert_cmpint(sp_skill_slots_spent(&pair), ==, 4);
  g_assert_cmpint(sp_skill_slots_spent(&started), ==, 5);
  g_assert_cmpint(sp_skill_slots_earned(pair.character.role, 30), ==, 44);
  g_assert_cmpint(sp_skill_slots_earned(started.character.role, 30), ==, 29);
  g_assert_cmpint(sp_skill_practice_needed(SP_RANK_EXPERT), ==, 180);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(RULES); i++) {
    g_autofree char *path = g_strconcat("/legality/", RULES[i].name, NULL);

    g_test_add_data_func(path, &RULES[i], test_rule);
  }
  g_test_add_func("/legality/reason-for-one-slot", test_reason_for_one_slot);
  g_test_add_func("/legality/slot-costs", test_slot_costs);
  return g_test_run();
}
