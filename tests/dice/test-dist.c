/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "dice/sp-dist.h"

#include <math.h>

#define assert_close(value, expected) g_assert_cmpfloat_with_epsilon((value), (expected), 1e-9)

static SpArena arena;

static int
square(int value, G_GNUC_UNUSED const void *data)
{
  return value * value;
}

static void
test_dice_sum(void)
{
  const SpDist sum = sp_dist_dice(&arena, (SpDice){3, 6});

  g_assert_cmpint(sum.min, ==, 3);
  g_assert_cmpint(sp_dist_max(sum), ==, 18);
  assert_close(sp_dist_chance(sum, 10), 27.0 / 216);
  assert_close(sp_dist_at_least(sum, 17), 4.0 / 216);
  assert_close(sp_dist_mean(sum), 10.5);
  assert_close(sp_dist_sd(sum), sqrt(3 * 35.0 / 12));
}

static void
test_no_dice(void)
{
  assert_close(sp_dist_chance(sp_dist_dice(&arena, (SpDice){0, 6}), 0), 1);
  assert_close(sp_dist_chance(sp_dist_dice(&arena, (SpDice){2, 0}), 0), 1);
  assert_close(sp_dist_chance(sp_dist_dice(&arena, (SpDice){4, 1}), 4), 1);
}

static void
test_sliding_sum_is_convolution(void)
{
  const SpDist uneven = sp_dist_map(&arena, sp_dist_uniform(&arena, -2, 5), square, NULL);
  const SpDist slid = sp_dist_add_dice(&arena, uneven, (SpDice){3, 7});
  const SpDist convolved = sp_dist_add_repeated(&arena, uneven, sp_dist_uniform(&arena, 1, 7), 3);

  g_assert_cmpint(slid.min, ==, convolved.min);
  g_assert_cmpint(slid.length, ==, convolved.length);
  for (int i = 0; i < slid.length; i++)
    assert_close(slid.p[i], convolved.p[i]);
}

static void
test_far_tails_keep_their_precision(void)
{
  const SpDist sum = sp_dist_dice(&arena, (SpDice){18, 30});

  assert_close(sp_dist_chance(sum, 18) * pow(30, 18), 1);
  assert_close(sp_dist_chance(sum, 540) * pow(30, 18), 1);
}

static void
test_exploding_die(void)
{
  const SpDist die = sp_dist_explode(&arena, sp_dist_uniform(&arena, 1, 4), 1);

  assert_close(sp_dist_mass(die), 1);
  assert_close(sp_dist_mean(die), 3.5 * 4 / 3);
  assert_close(sp_dist_chance(die, 5), 0);
  assert_close(sp_dist_chance(die, 7), 1.0 / 16);
}

static void
test_higher_of_two(void)
{
  const SpDist higher =
      sp_dist_higher(&arena, sp_dist_uniform(&arena, 1, 6), sp_dist_uniform(&arena, 3, 4));

  g_assert_cmpint(higher.min, ==, 3);
  assert_close(sp_dist_chance(higher, 3), 3.0 / 12);
  assert_close(sp_dist_chance(higher, 4), 5.0 / 12);
}

static void
test_clamp_and_scale(void)
{
  const SpDist span = sp_dist_uniform(&arena, -3, 4);

  assert_close(sp_dist_chance(sp_dist_clamp(&arena, span, 1, 3), 1), 5.0 / 8);
  assert_close(sp_dist_chance(sp_dist_clamp(&arena, span, 9, 20), 9), 1);
  assert_close(sp_dist_chance(sp_dist_divide(&arena, span, 2), 0), 3.0 / 8);
  assert_close(sp_dist_mean(sp_dist_multiply(&arena, span, 4)), 2);
  g_assert_cmpint(sp_dist_negate(&arena, span).min, ==, -4);
}

static void
test_mixture(void)
{
  const SpDist mixed = sp_dist_mix(&arena, sp_dist_constant(0), sp_dist_constant(10), 0.25);
  const SpDist part = sp_dist_accumulate(&arena, (SpDist){0}, mixed, 0.5);

  assert_close(sp_dist_mean(mixed), 2.5);
  assert_close(sp_dist_mass(part), 0.5);
  assert_close(sp_dist_mean(part), 2.5);
  assert_close(sp_dist_mean((SpDist){0}), 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  sp_arena_init(&arena);
  g_test_add_func("/dist/dice-sum", test_dice_sum);
  g_test_add_func("/dist/no-dice", test_no_dice);
  g_test_add_func("/dist/sliding-sum-is-convolution", test_sliding_sum_is_convolution);
  g_test_add_func("/dist/far-tails-keep-their-precision", test_far_tails_keep_their_precision);
  g_test_add_func("/dist/exploding-die", test_exploding_die);
  g_test_add_func("/dist/higher-of-two", test_higher_of_two);
  g_test_add_func("/dist/clamp-and-scale", test_clamp_and_scale);
  g_test_add_func("/dist/mixture", test_mixture);

  const int status = g_test_run();

  sp_arena_clear(&arena);
  return status;
}
