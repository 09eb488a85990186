/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-sampler.h"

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
  SpTurns *turns;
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
  return draw_from(sp_sequence_drain(&arena, sp_dist_constant(loss)), g_rand_double(self->rand));
}

static int
play_command(Sampler *self, const SpSequence *sequence, SpTargetCondition *condition)
{
  int total = 0;

  for (int b = 0; b < sequence->length; b++) {
    const int bleeding = condition->bleeding;
    double left = g_rand_double(self->rand);
    int i = 0;

    condition->bleeding = 0;
    self->blows++;

    const SpOutcomes outcomes =
        sp_turns_resolve_blow(sequence->blows[b], *condition, 1, self->turns);

    for (; i < outcomes.length - 1 && left >= outcomes.items[i].chance; i++)
      left -= outcomes.items[i].chance;
    total = (outcomes.items[i].drains ? drain(self, total) : total) +
            draw_from(outcomes.items[i].loss, left);
    *condition = sp_outcome_condition_after(&outcomes.items[i], bleeding);
    if (outcomes.items[i].pushed)
      break;
  }
  return total;
}

static SpTargetCondition
recover(Sampler *self, SpTargetCondition condition)
{
  SpRecovery recoveries[SP_MAX_RECOVERIES];
  int i = sp_turns_recover(self->turns, condition, recoveries) - 1;
  double left = g_rand_double(self->rand);

  for (; i > 0 && left >= recoveries[i].chance; i--)
    left -= recoveries[i].chance;
  return recoveries[i].condition;
}

static int
play_fight(Sampler *self, int max_attacks)
{
  SpTargetCondition condition = sp_turns_get_start(self->turns);
  int hp = sp_turns_get_hp(self->turns);

  for (int turn = 1; turn <= MIN(max_attacks, BLOW_BUDGET); turn++) {
    const SpTurnPlan *plan = sp_turns_plan(self->turns, condition);
    const bool second = plan->length > 1 && g_rand_double(self->rand) < plan->choices[1].chance;

    sp_turns_trim(self->turns);
    hp -= play_command(self, &plan->choices[second].sequence, &condition);
    if (hp > 0)
      hp = sp_turns_end_turn(self->turns, hp, condition.bleeding);
    if (hp <= 0)
      return turn;
    condition = recover(self, condition);
  }
  return 0;
}

GArray *
sp_sampler_play(SpTurns *turns, int max_attacks, GCancellable *cancellable)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  GArray *lengths = g_array_new(FALSE, FALSE, sizeof(int));
  const double work_limit = sp_turns_get_work(turns) + WORK_BUDGET;
  Sampler self = {turns, rand, 0};

  while (lengths->len < MAX_FIGHTS && !g_cancellable_is_cancelled(cancellable) &&
         (lengths->len < MIN_FIGHTS ||
          (self.blows < BLOW_BUDGET && sp_turns_get_work(turns) < work_limit))) {
    const int length = play_fight(&self, max_attacks);

    g_array_append_val(lengths, length);
    if (length == 0 && max_attacks > BLOW_BUDGET)
      break;
  }
  return lengths;
}

double
sp_sampler_mean(const GArray *lengths)
{
  double mean = 0;

  for (guint i = 0; i < lengths->len; i++) {
    const int length = g_array_index(lengths, int, i);

    mean += length > 0 ? (double)length / lengths->len : INFINITY;
  }
  return mean;
}

GArray *
sp_sampler_curve(const GArray *lengths, int max_attacks)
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
