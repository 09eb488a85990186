/* SPDX-License-Identifier: MIT */

#include "config.h"

/* Rules that the measured cases do not reach, each worked out by hand. */

#include "rules/character/sp-armor.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

typedef struct {
  const char *name;
  const char *build;
  SpFigure figure;
  double expected;
} Example;

/* Level 30 with attributes of 10 against AC 20 always hits, and adds nothing to damage. */
#define WHO(character, skill)                                                                      \
  "'character': {'level': 30" character "}, 'skills': {'" skill "': 'basic'}, "
#define AGAINST(monster) "'target': {'monster': '" monster "', 'ac': 20, 'dr': 0}"
/* 2d8 whose rolls are each 1 more and explode, and 1 from the artifact. */
#define VORPAL_BASE (2 * 5.5 * 8 / 7)

static const Example EXAMPLES[] = {
    {"vorpal-beheads",
     WHO("", "long-sword") "'weapon': {'artifact': 'vorpal-blade'}, " AGAINST("jackal"),
     SP_FIGURE_DAMAGE_PER_HIT, VORPAL_BASE + 1 + (20 * VORPAL_BASE + 84) / 20},
    {"sunlight-slays-a-troll",
     WHO("", "long-sword") "'weapon': {'artifact': 'sunsword'}, " AGAINST("troll"),
     SP_FIGURE_KILL_CHANCE, 1},
    {"a-kill-is-no-damage",
     WHO("", "long-sword") "'weapon': {'artifact': 'sunsword'}, " AGAINST("troll"),
     SP_FIGURE_DAMAGE_PER_ATTACK, 0},
    {"a-bite-slays-level-0", "'character': {'race': 'vampire', 'level': 30}, " AGAINST("jackal"),
     SP_FIGURE_KILL_CHANCE, 1.0 / 3},
    {"an-unlit-gem-does-nothing",
     WHO("", "bare-handed-combat") "'weapon': {'item': 'lightsaber', 'lit': false, 'gem': "
                                   "'flaming-crystal'}, " AGAINST("jackal"),
     SP_FIGURE_DAMAGE_PER_HIT, 1.5},
    {"a-club-takes-no-coating",
     WHO("", "club") "'weapon': {'item': 'club', 'coating': 'acid-coated'}, " AGAINST("jackal"),
     SP_FIGURE_DAMAGE_PER_HIT, 3.5},
    {"stake-needs-a-vampire", WHO("", "dagger") "'weapon': {'item': 'stake'}, " AGAINST("jackal"),
     SP_FIGURE_DAMAGE_PER_HIT, 3.5},
    {"greatclub-poisons", WHO("", "club") "'weapon': {'item': 'greatclub'}, " AGAINST("jackal"),
     SP_FIGURE_DAMAGE_PER_HIT, 3 * 3.5 + 0.9 * 3.5 + 8},
    {"twelve-mirrors-strike-twice",
     WHO("",
         "quarterstaff") "'weapon': {'artifact': 'staff-of-twelve-mirrors'}, " AGAINST("jackal"),
     SP_FIGURE_DAMAGE_PER_ATTACK, 2 * (3.5 + 7)},
    {"gungnir", WHO("", "spear") "'weapon': {'artifact': 'gungnir'}, " AGAINST("jackal"),
     SP_FIGURE_TO_HIT, 1 + 30 + 20 + 50 + 10.5},
    {"sansara-counters", "'weapon': {'artifact': 'sansara-mirror'}", SP_FIGURE_COUNTER_CHANCE, 0.5},
    {"tensa-zangetsu-speed", WHO("", "saber") "'weapon': {'artifact': 'tensa-zangetsu'}",
     SP_FIGURE_SPEED, 24},
    {"tensa-zangetsu-unclothed", "'weapon': {'artifact': 'tensa-zangetsu', 'enchantment': 3}",
     SP_FIGURE_AC, 10 - 2 - 3 - 2},
    {"stilettos-hobble", "'armor': {'boots': {'item': 'stilettos'}}", SP_FIGURE_SPEED, 10},
    {"soresu-never-stops-you",
     "'character': {'race': 'half-dragon', 'speed': 'fast'}, 'skills': {'soresu': 'basic'}, "
     "'form': 'soresu', 'weapon': {'item': 'lightsaber'}, "
     "'armor': {'boots': {'item': 'wind-and-fire-wheels'}}",
     SP_FIGURE_SPEED, 1.0 / 3 + 5 * 2.0 / 3},
    {"insubstantial", "'weapon': {'item': 'lightsaber'}, 'target': {'monster': 'shade'}",
     SP_FIGURE_TO_HIT, -20},
    {"insubstantial-seared-in-full",
     WHO("", "saber") "'weapon': {'item': 'saber', 'material': 'silver'}, " AGAINST("shade"),
     SP_FIGURE_DAMAGE_PER_HIT, 20},
};

static void
test_example(gconstpointer data)
{
  const Example *example = data;
  const SpBuild build = sp_test_build(example->build);
  SpFigures figures;

  sp_rules_means(&build, SP_RULES_GAME, build.form, &figures);
  g_assert_cmpfloat_with_epsilon(figures.values[example->figure], example->expected, 1e-6);
}

static void
test_magic_cancellation(void)
{
  SpBuild build = sp_test_build("'weapon': {'artifact': 'tensa-zangetsu'}");
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);
  g_assert_cmpint(sp_armor_magic_cancellation(&hero), ==, 2);
  build.gear[SP_SLOT_CLOAK] = sp_item_of(sp_catalogue_find_item("cloak-of-protection"));
  build.gear[SP_SLOT_SHIRT] = sp_item_of(sp_catalogue_find_item("plain-dress"));
  sp_hero_init(&hero, &build, SP_RULES_GAME);
  g_assert_cmpint(sp_armor_magic_cancellation(&hero), ==, 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
    g_autofree char *path = g_strconcat("/exceptions/", EXAMPLES[i].name, NULL);

    g_test_add_data_func(path, &EXAMPLES[i], test_example);
  }
  g_test_add_func("/exceptions/magic-cancellation", test_magic_cancellation);
  return g_test_run();
}
