/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-fight-sample.h"

#include <math.h>

enum {
  SEED = 3250,
  MIN_FIGHTS = 10,
  MAX_FIGHTS = 100000,
  /* New fights start until this many blows are spent. One fight may take as many turns. */
  BLOW_BUDGET = 1000000,
};

/* New fights also stop once working out blows has taken this many multiplications. */
#define WORK_BUDGET 1e9

typedef struct {
  SpBout *bout;
  GRand *rand;
  int blows;
} Sampler;

/* The value at which @dist has used up the chance @left. */
static int
draw_from(SpDist dist, double left)
{
  int i = 0;

  for (; i < dist.length - 1 && left >= dist.p[i]; i++)
    left -= dist.p[i];
  return dist.min + i;
}

static int
drain(Sampler *self, int loss)
{
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  return draw_from(sp_command_drain(&arena, sp_dist_constant(loss)), g_rand_double(self->rand));
}

static int
play_command(Sampler *self, const SpCommand *command, SpMarks *marks)
{
  int total = 0;

  for (int b = 0; b < command->length; b++) {
    const int bleeding = marks->bleeding;
    double left = g_rand_double(self->rand);
    int i = 0;

    marks->bleeding = 0;
    self->blows++;

    const SpOutcomes outcomes = sp_bout_resolve_blow(command->blows[b], *marks, 1, self->bout);

    for (; i < outcomes.length - 1 && left >= outcomes.items[i].chance; i++)
      left -= outcomes.items[i].chance;
    total = (outcomes.items[i].drains ? drain(self, total) : total) +
            draw_from(outcomes.items[i].loss, left);
    *marks = sp_outcome_marks_after(&outcomes.items[i], bleeding);
    if (outcomes.items[i].pushed)
      break;
  }
  return total;
}

static SpMarks
recover(Sampler *self, SpMarks marks)
{
  SpRecovery recoveries[SP_MAX_RECOVERIES];
  int i = sp_bout_recover(self->bout, marks, recoveries) - 1;
  double left = g_rand_double(self->rand);

  for (; i > 0 && left >= recoveries[i].chance; i--)
    left -= recoveries[i].chance;
  return recoveries[i].marks;
}

static int
play_fight(Sampler *self, int max_attacks)
{
  SpMarks marks = sp_bout_get_start(self->bout);
  int hp = sp_bout_get_hp(self->bout);

  for (int turn = 1; turn <= MIN(max_attacks, BLOW_BUDGET); turn++) {
    const SpTurnPlan *plan = sp_bout_plan(self->bout, marks);
    const bool second = plan->length > 1 && g_rand_double(self->rand) < plan->choices[1].chance;

    sp_bout_trim(self->bout);
    hp -= play_command(self, &plan->choices[second].command, &marks);
    if (hp > 0)
      hp = sp_bout_end_turn(self->bout, hp, marks.bleeding);
    if (hp <= 0)
      return turn;
    marks = recover(self, marks);
  }
  return 0;
}

GArray *
sp_fight_sample(SpBout *bout, int max_attacks, GCancellable *cancellable)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  GArray *lengths = g_array_new(FALSE, FALSE, sizeof(int));
  const double work_limit = sp_bout_get_work(bout) + WORK_BUDGET;
  Sampler self = {bout, rand, 0};

  while (lengths->len < MAX_FIGHTS && !g_cancellable_is_cancelled(cancellable) &&
         (lengths->len < MIN_FIGHTS ||
          (self.blows < BLOW_BUDGET && sp_bout_get_work(bout) < work_limit))) {
    const int length = play_fight(&self, max_attacks);

    g_array_append_val(lengths, length);
    if (length == 0 && max_attacks > BLOW_BUDGET)
      break;
  }
  return lengths;
}

double
sp_fight_sample_mean(const GArray *lengths)
{
  double mean = 0;

  for (guint i = 0; i < lengths->len; i++) {
    const int length = g_array_index(lengths, int, i);

    mean += length > 0 ? (double)length / lengths->len : INFINITY;
  }
  return mean;
}

GArray *
sp_fight_sample_curve(const GArray *lengths, int max_attacks)
{
  GArray *curve = g_array_new(FALSE, TRUE, sizeof(double));
  double dead = 0;

  for (guint i = 0; i < lengths->len; i++) {
    const int length = g_array_index(lengths, int, i);

    g_array_set_size(curve, MAX(curve->len, (guint)(length > 0 ? length : max_attacks)));
    if (length > 0)
      g_array_index(curve, double, length - 1)++;
  }
  for (guint i = 0; i < curve->len; i++) {
    dead += g_array_index(curve, double, i);
    g_array_index(curve, double, i) = dead / lengths->len;
  }
  return curve;
}
