/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-share-code.h"
#include "optimize/outfit/sp-lens.h"
#include "rules/fight/sp-exchange.h"
#include "support/sp-test-builds.h"

#include <math.h>

/* The optimizer takes outfits that differ only in what a lens masks to be the same. When a rule
 * starts to read such a field, these fail until sp-lens.c stops masking it. */

enum {
  N_BUILDS = 1500,
};

static const SpFigureSet OFFENCE_FIGURES =
    SP_BIT(SP_FIGURE_TO_HIT) | SP_BIT(SP_FIGURE_DAMAGE_PER_ATTACK) | SP_BIT(SP_FIGURE_SPEED) |
    SP_BIT(SP_FIGURE_COUNTER_CHANCE) | SP_BIT(SP_FIGURE_COUNTER_TO_HIT);
static const SpFigureSet DEFENCE_FIGURES = SP_BIT(SP_FIGURE_AC) |
                                           SP_BIT(SP_FIGURE_ENEMY_HIT_CHANCE) |
                                           SP_BIT(SP_FIGURE_DAMAGE_TAKEN_PER_TURN);
static const SpFigureSet GOAL_FIGURES =
    SP_BIT(SP_FIGURE_DAMAGE_PER_TURN) | SP_BIT(SP_FIGURE_DAMAGE_TAKEN_PER_TURN);

typedef enum {
  PART_OFFENCE,
  PART_DEFENCE,
  PART_WHOLE,
  /* A mask that is known to be wrong. */
  PART_WITHOUT_DEXTERITY,
} Part;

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
  other.guards = from->guards ^ SP_GUARDS_OF_GEAR;
  other.cancellation = 3 - from->cancellation;
  return other;
}

static void
change_masked(SpInfluence *influence, const SpInfluence *mask, const Props *props, GRand *rand)
{
  const SpInfluence other = change_everything(influence, props, rand);
  guint8 *bytes = (guint8 *)influence;

  for (gsize i = 0; i < sizeof other; i++)
    bytes[i] ^= (bytes[i] ^ ((const guint8 *)&other)[i]) & ~((const guint8 *)mask)[i];
}

/* Whether changing all that one mask clears moves a figure that the mask serves. */
static bool
moves_a_figure(GRand *rand, Part part)
{
  const Props props = {sp_item_of(sp_catalogue_find_artifact("premium-heart")),
                       {sp_catalogue_find_item("ring-of-protection"), .buc = SP_BUC_BLESSED},
                       {1, 0, 2},
                       sp_item_of(sp_catalogue_find_artifact("claws-of-the-revenancer"))};
  const SpOptimizerOptions options = {.locked = SP_SLOTS_ALL};
  g_autoptr(SpBuildFile) file = sp_test_file("");
  SpFigures before;
  SpFigures after;
  SpHero hero;

  file->build = sp_test_random_build(rand);
  sp_hero_init(&hero, &file->build, SP_RULES_GAME);
  sp_hero_means(&hero, file->build.form, &before);

  g_autoptr(SpCandidates) candidates = sp_candidates_new(file, &options);
  const SpLens lens = sp_lens_new(candidates, &hero, file->build.form);
  SpInfluence mask = part == PART_OFFENCE   ? lens.offence
                     : part == PART_DEFENCE ? lens.defence
                                            : lens.whole;
  const SpFigureSet served = part == PART_OFFENCE   ? OFFENCE_FIGURES
                             : part == PART_DEFENCE ? DEFENCE_FIGURES
                                                    : GOAL_FIGURES;
  SpWorn worn = hero.worn;

  if (part == PART_WITHOUT_DEXTERITY)
    mask.attributes.add[SP_ATTRIBUTE_DEX] = 0;
  change_masked(&worn.influence, &mask, &props, rand);
  sp_hero_wear(&hero, &worn);
  sp_hero_means(&hero, file->build.form, &after);
  for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++)
    if (SP_HAS(served, figure) && fabs(after.values[figure] - before.values[figure]) > 1e-9)
      return true;
  return false;
}

static void
test_masked_fields_move_no_figure(gconstpointer part)
{
  for (guint seed = 0; seed < N_BUILDS; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);

    if (moves_a_figure(rand, GPOINTER_TO_INT(part))) {
      g_autoptr(SpBuildFile) file = sp_build_file_new();
      g_autofree char *code = NULL;

      g_rand_set_seed(rand, seed);
      file->build = sp_test_random_build(rand);
      code = sp_share_code_encode(file);
      g_test_fail_printf("a masked field moves a figure of %s", code);
    }
  }
}

static void
test_a_wrong_mask_is_found(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  bool found = false;

  for (int i = 0; i < N_BUILDS && !found; i++)
    found = moves_a_figure(rand, PART_WITHOUT_DEXTERITY);
  g_assert_true(found);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/lens/masked-fields/offence", GINT_TO_POINTER(PART_OFFENCE),
                       test_masked_fields_move_no_figure);
  g_test_add_data_func("/lens/masked-fields/defence", GINT_TO_POINTER(PART_DEFENCE),
                       test_masked_fields_move_no_figure);
  g_test_add_data_func("/lens/masked-fields/whole", GINT_TO_POINTER(PART_WHOLE),
                       test_masked_fields_move_no_figure);
  g_test_add_func("/lens/a-wrong-mask-is-found", test_a_wrong_mask_is_found);
  return g_test_run();
}
