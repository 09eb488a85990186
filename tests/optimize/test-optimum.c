/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "exhaustive.h"
#include "support/sp-test-builds.h"

/* Seeded random stashes, each checked against every combination. Run with `-m slow` for twenty
 * times as many. */

enum {
  MAX_COMBINATIONS = 300,
  SLOW_FACTOR = 20,
};

static bool
one_in(GRand *rand, int count)
{
  return g_rand_int_range(rand, 0, count) == 0;
}

static int
count_rounds(int usual)
{
  return g_test_slow() ? usual * SLOW_FACTOR : usual;
}

static SpOptimizerOptions
pick_options(GRand *rand, const SpBuildFile *file)
{
  SpOptimizerOptions options = {
      .goal = one_in(rand, 2)   ? SP_GOAL_MOST_DAMAGE
              : one_in(rand, 3) ? SP_GOAL_LEAST_TAKEN
                                : SP_GOAL_LEAST_TOTAL_TAKEN,
      .rules = one_in(rand, 4) ? SP_RULES_WIKI : SP_RULES_GAME,
      .enchantment = g_rand_int_range(rand, -2, 6),
      .form_locked = one_in(rand, 5),
      .style_locked = one_in(rand, 3),
      .required_ac = {one_in(rand, 4), g_rand_int_range(rand, -12, 10)},
  };
  SpHero hero;

  sp_hero_init(&hero, &file->build, options.rules);
  SP_FOR_PROPERTIES (property, hero.you.properties)
    if (property != SP_PROPERTY_FAST && one_in(rand, 6))
      sp_properties_add(&options.essential, property);
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    options.locked |= one_in(rand, 6) ? SP_BIT(slot) : 0;
  for (guint i = 0; i < file->stash->len; i++) {
    if (one_in(rand, 10))
      options.required = sp_properties_union(
          options.required,
          sp_properties_minus(g_array_index(file->stash, SpItem, i).type->properties,
                              (SpPropertySet){{~(guint64)g_rand_int(rand), G_MAXUINT64}}));
  }
  return options;
}

static void
lock_until_small(GRand *rand, const SpBuildFile *file, SpOptimizerOptions *options, int limit)
{
  while (sp_count_combinations(file, options) > limit)
    options->locked |= SP_BIT(g_rand_int_range(rand, 0, SP_N_SLOTS));
}

/* Half of the packs leave so little to spare that the outfit decides the load. */
static void
fill_pack(SpBuild *build, GRand *rand)
{
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);
  if (one_in(rand, 2))
    build->character.pack = (SpOverride){
        true, MAX(0, hero.load.capacity * g_rand_int_range(rand, 2, 6) / 2 -
                         g_rand_int_range(rand, 0, 1 + MAX(0, hero.load.gear_weight)))};
}

/* Checks @rounds files, and that most of them had an answer to check. */
static void
check_files(SpBuildFile *(*make)(GRand *), SpGearSource source, int rounds, int limit)
{
  int answered = 0;

  for (int seed = 0; seed < rounds; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(SpBuildFile) file = make(rand);
    SpOptimizerOptions options = pick_options(rand, file);

    fill_pack(&file->build, rand);
    options.source = source;
    lock_until_small(rand, file, &options, limit);
    answered += sp_assert_optimal(file, &options) > 0;
  }
  g_assert_cmpint(answered, >, rounds / 3);
}

/* Items crowd into a few slots, so that there is much to prune. */
static SpBuildFile *
make_random_file(GRand *rand)
{
  static const SpItemClass classes[] = {
      SP_ITEM_CLASS_ARMOR, SP_ITEM_CLASS_ARMOR,  SP_ITEM_CLASS_ARMOR, SP_ITEM_CLASS_ARMOR,
      SP_ITEM_CLASS_ARMOR, SP_ITEM_CLASS_WEAPON, SP_ITEM_CLASS_RING,  SP_ITEM_CLASS_ACCESSORY};
  SpBuildFile *file = sp_test_random_file(rand, g_rand_int_range(rand, 0, 4));
  const SpSlotSet slots = g_rand_int(rand) | SP_BIT(SP_SLOT_BODY);

  for (int count = g_rand_int_range(rand, 2, 12); count > 0;) {
    SpItem item =
        sp_test_random_item(rand, classes[g_rand_int_range(rand, 0, G_N_ELEMENTS(classes))]);

    if (SP_HAS(slots, item.type->slot)) {
      g_array_append_val(file->stash, item);
      count--;
    }
  }
  return file;
}

/* Every record of a role and race in turn, and every monster. */
static SpBuildFile *
make_file_for_next_role(GRand *rand)
{
  static guint next;
  const SpRole *role = sp_catalogue_role(next % sp_catalogue_count(SP_CATALOGUE_ROLES));
  SpBuildFile *file = make_random_file(rand);
  SpCharacter *character = &file->build.character;

  file->build.target.monster =
      sp_catalogue_monster(next++ % sp_catalogue_count(SP_CATALOGUE_MONSTERS));
  character->role = role;
  character->gender = SP_HAS(role->genders, SP_GENDER_FEMALE) ? SP_GENDER_FEMALE : SP_GENDER_MALE;
  character->alignment = role->alignments[0];
  return file;
}

static void
test_random_stashes(void)
{
  int rounds = count_rounds((int)sp_catalogue_count(SP_CATALOGUE_MONSTERS));

  check_files(make_file_for_next_role, SP_GEAR_SOURCE_OWNED, rounds, MAX_COMBINATIONS);
}

static void
test_catalogue(gconstpointer source)
{
  check_files(make_random_file, GPOINTER_TO_INT(source), count_rounds(40), 4 * MAX_COMBINATIONS);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_test_add_func("/optimum/random-stashes", test_random_stashes);
  g_test_add_data_func("/optimum/catalogue", GINT_TO_POINTER(SP_GEAR_SOURCE_CATALOGUE),
                       test_catalogue);
  g_test_add_data_func("/optimum/stash-and-catalogue", GINT_TO_POINTER(SP_GEAR_SOURCE_BOTH),
                       test_catalogue);
  return g_test_run();
}
