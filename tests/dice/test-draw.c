/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "dice/sp-draw.h"

#include <math.h>

enum {
  DRAWS = 200000,
};

static void
assert_share(int count, double chance)
{
  g_assert_cmpfloat_with_epsilon((double)count / DRAWS, chance,
                                 4.5 * sqrt(chance * (1 - chance) / DRAWS) + 1e-9);
}

static void
test_table_follows_its_parts(void)
{
  g_auto(SpArena) arena;
  SpRandom random = {1};
  int counts[3][19] = {{0}};

  sp_arena_init(&arena);

  const SpDist parts[] = {
      sp_dist_accumulate(&arena, (SpDist){0}, sp_dist_dice(&arena, (SpDice){3, 6}), 0.7),
      {0},
      sp_dist_accumulate(&arena, (SpDist){0}, sp_dist_constant(0), 0.3),
  };
  const SpDrawTable table = sp_draw_table(&arena, parts, G_N_ELEMENTS(parts));

  for (int i = 0; i < DRAWS; i++) {
    const SpDraw draw = sp_random_draw(&random, table);

    counts[draw.part][draw.value]++;
  }
  for (guint part = 0; part < G_N_ELEMENTS(parts); part++)
    for (int value = 0; value <= 18; value++)
      assert_share(counts[part][value], sp_dist_chance(parts[part], value));
}

static void
test_table_holds_values_in_range(void)
{
  g_auto(SpArena) arena;
  SpRandom random = {1};
  const SpDist huge = sp_dist_constant(SP_DRAW_MAX + 7);
  const SpDist negative = sp_dist_constant(-3);

  sp_arena_init(&arena);
  g_assert_cmpint(sp_random_draw(&random, sp_draw_table(&arena, &huge, 1)).value, ==, SP_DRAW_MAX);
  g_assert_cmpint(sp_random_draw(&random, sp_draw_table(&arena, &negative, 1)).value, ==, 0);
}

static void
test_odds_fractions_and_dice(void)
{
  SpRandom random = {2};
  int never = 0;
  int always = 0;
  int rounded_up = 0;
  int sevens = 0;

  for (int i = 0; i < DRAWS; i++) {
    never += sp_random_test(&random, sp_odds(-0.5));
    always += sp_random_test(&random, sp_odds(1));
    rounded_up += sp_random_round(&random, sp_fraction(9.25)) - 9;
    sevens += sp_random_dice(&random, (SpDice){2, 6}) == 7;
  }
  assert_share(never, 0);
  assert_share(always, 1);
  assert_share(rounded_up, 0.25);
  assert_share(sevens, 1.0 / 6);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/draw/table-follows-its-parts", test_table_follows_its_parts);
  g_test_add_func("/draw/table-holds-values-in-range", test_table_holds_values_in_range);
  g_test_add_func("/draw/odds-fractions-and-dice", test_odds_fractions_and_dice);
  return g_test_run();
}
