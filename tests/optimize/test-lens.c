/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-share-code.h"
#include "optimize/outfit/sp-hands.h"
#include "optimize/outfit/sp-readings.h"
#include "rules/fight/sp-exchange.h"
#include "support/sp-test-builds.h"

#include <math.h>

/* The guards that worn gear can bring. */
#define GUARDS_OF_GEAR (SP_BIT(SP_GUARD_ARMOR + 1) - SP_BIT(SP_GUARD_MIND_GUARD))

/* The optimizer takes outfits that differ only in what a lens hides to be the same. When a rule
 * starts to read such a field, these fail until sp-readings.c shows it. */

enum {
  N_BUILDS = 1500,
};

typedef enum {
  /* The lens of the goal that the test names. */
  PART_GOAL,
  PART_BLOWS,
  /* A lens that is known to be wrong. */
  PART_WITHOUT_DEXTERITY,
} Part;

typedef struct {
  const char *name;
  Part part;
  SpGoal goal;
  SpFigureSet served;
} Check;

static const Check checks[] = {
    {"damage-dealt", PART_GOAL, SP_GOAL_MOST_DAMAGE, SP_BIT(SP_FIGURE_DAMAGE_PER_TURN)},
    {"melee-taken", PART_GOAL, SP_GOAL_LEAST_TAKEN, SP_BIT(SP_FIGURE_DAMAGE_TAKEN_PER_TURN)},
    {"all-taken", PART_GOAL, SP_GOAL_LEAST_TOTAL_TAKEN,
     SP_BIT(SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN)},
    {"blows", PART_BLOWS, SP_GOAL_MOST_DAMAGE,
     SP_BIT(SP_FIGURE_TO_HIT) | SP_BIT(SP_FIGURE_DAMAGE_PER_ATTACK) |
         SP_BIT(SP_FIGURE_COUNTER_CHANCE) | SP_BIT(SP_FIGURE_COUNTER_TO_HIT)},
};

typedef struct {
  SpItem gloves;
  SpItem ring;
  SpRamp hobble;
  SpItem claws;
} Props;

/* An influence that differs from @from in every field. */
static SpInfluence
change_everything(const SpInfluence *from, const Props *props, GRand *rand)
{
  SpInfluence other = *from;

  other.gloves = from->gloves ? NULL : &props->gloves;
  for (guint i = 0; i < G_N_ELEMENTS(other.rings); i++)
    other.rings[i] = from->rings[i] ? NULL : &props->ring;
  for (guint i = 0; i < G_N_ELEMENTS(other.helpers); i++)
    other.helpers[i] = from->helpers[i] ? NULL : &props->claws;
  other.hobble = from->hobble ? NULL : &props->hobble;
  for (guint i = 0; i < G_N_ELEMENTS(other.properties.words); i++) {
    other.properties.words[i] = ~from->properties.words[i];
    other.blocked.words[i] = ~from->blocked.words[i];
  }
  other.weight = from->weight + 400;
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    other.attributes.add[attribute] = (gint16)g_rand_int_range(rand, -9, 10);
    other.attributes.late_add[attribute] = (gint16)g_rand_int_range(rand, -9, 10);
    other.attributes.lowest_set[attribute] = other.attributes.highest_set[attribute] =
        g_rand_boolean(rand) ? SP_ATTRIBUTE_MAX : 0;
  }
  for (SpWornBonus bonus = 0; bonus < SP_N_WORN_BONUSES; bonus++)
    other.bonuses[bonus] = (gint16)(from->bonuses[bonus] + g_rand_int_range(rand, 1, 4));
  other.marks = ~from->marks;
  other.guards = from->guards ^ GUARDS_OF_GEAR;
  other.cancellation = 3 - from->cancellation;
  return other;
}

static void
change_hidden(SpWorn *worn, const SpLens *lens, const Props *props, GRand *rand)
{
  const SpInfluence other = change_everything(&worn->influence, props, rand);
  guint8 *bytes = (guint8 *)&worn->influence;
  SpInfluence mask = lens->mask;

  mask.bonuses[SP_BONUS_DODGE] |= SP_HAS(lens->amounts, SP_AMOUNT_DODGE) ? -1 : 0;
  mask.bonuses[SP_BONUS_DAMAGE] |= SP_HAS(lens->amounts, SP_AMOUNT_DAMAGE) ? -1 : 0;
  for (gsize i = 0; i < sizeof other; i++)
    bytes[i] ^= (bytes[i] ^ ((const guint8 *)&other)[i]) & ~((const guint8 *)&mask)[i];

  worn->cover.ac += SP_HAS(lens->amounts, SP_AMOUNT_AC) ? 0 : 7;
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    worn->cover.dr[part] += SP_HAS(lens->amounts, SP_AMOUNT_DR + part) ? 0 : 3;
    worn->listed_dr[part] += SP_HAS(lens->amounts, SP_AMOUNT_LISTED_DR + part) ? 0 : 3;
  }
}

/* Whether changing all that one lens hides moves a figure that it serves. */
static bool
moves_a_figure(GRand *rand, const Check *check)
{
  const Props props = {sp_item_of(sp_catalogue_find_artifact("premium-heart")),
                       {sp_catalogue_find_item("ring-of-protection"), .buc = SP_BUC_BLESSED},
                       {1, 0, 2},
                       sp_item_of(sp_catalogue_find_artifact("claws-of-the-revenancer"))};
  const SpOptimizerOptions options = {check->goal, .locked = SP_SLOTS_ALL, .form_locked = true,
                                      .style_locked = true};
  g_autoptr(SpBuildFile) file = sp_test_file("");
  SpFigures before;
  SpFigures after;
  SpHero hero;

  file->build = sp_test_random_build(rand);
  /* The load has a lens of its own. */
  file->build.character.pack.is_set = false;
  sp_hero_init(&hero, &file->build, SP_RULES_GAME);
  sp_hero_means(&hero, file->build.form, &before);

  g_autoptr(SpCandidates) candidates = sp_candidates_new(file, &options);
  g_autoptr(SpShares) shares = sp_shares_new(candidates);
  g_autofree SpHands *hands = g_new(SpHands, 1);
  SpWorn worn = hero.worn;

  g_assert_true(sp_hands_init(hands, shares, NULL, 0));

  SpLens lens = check->part == PART_BLOWS ? hands->blows_lens : hands->goal_lens;
  const SpLens stance = sp_reading_of_stance(SP_BIT(file->build.form));

  sp_lens_join(&lens, &stance);
  if (check->part == PART_WITHOUT_DEXTERITY)
    lens.mask.attributes.add[SP_ATTRIBUTE_DEX] = 0;
  /* These two are hidden only where no candidate has them. */
  lens.mask.hobble = shares->hobbles ? lens.mask.hobble : GSIZE_TO_POINTER(G_MAXSIZE);
  lens.mask.marks |= SP_BIT(SP_WORN_CHARISMA_AGILITY) & ~shares->marks;
  change_hidden(&worn, &lens, &props, rand);
  sp_hero_wear(&hero, &worn);
  sp_hero_means(&hero, file->build.form, &after);
  for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++)
    if (SP_HAS(check->served, figure) && fabs(after.values[figure] - before.values[figure]) > 1e-9)
      return true;
  return false;
}

static void
test_hidden_fields_move_no_figure(gconstpointer check)
{
  for (guint seed = 0; seed < N_BUILDS; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);

    if (moves_a_figure(rand, check)) {
      g_autoptr(SpBuildFile) file = sp_build_file_new();
      g_autofree char *code = NULL;

      g_rand_set_seed(rand, seed);
      file->build = sp_test_random_build(rand);
      code = sp_share_code_encode(file);
      g_test_fail_printf("a hidden field moves a figure of %s", code);
    }
  }
}

static void
test_a_wrong_mask_is_found(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  bool found = false;

  for (int i = 0; i < N_BUILDS && !found; i++)
    found = moves_a_figure(rand,
                           &(Check){"", PART_WITHOUT_DEXTERITY, checks[0].goal, checks[0].served});
  g_assert_true(found);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(checks); i++) {
    g_autofree char *path = g_strconcat("/lens/hidden-fields/", checks[i].name, NULL);

    g_test_add_data_func(path, &checks[i], test_hidden_fields_move_no_figure);
  }
  g_test_add_func("/lens/a-wrong-mask-is-found", test_a_wrong_mask_is_found);
  return g_test_run();
}
