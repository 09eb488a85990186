/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-sampler.h"

#include <math.h>

enum {
  SEED = 3250,
  MAX_FIGHTS = 100000,
  /* In multiplications: a blow from its table, and one that has none. */
  WORK_PER_PICK = 300,
  WORK_PER_DRAW = 1500,
};

typedef struct {
  SpTurns *turns;
  GRand *rand;
  double work_left;
} Sampler;

static SpOutcome
draw_blow(const SpBlow *blow, SpTargetCondition condition, void *data)
{
  Sampler *self = data;
  const SpOutcomes table = sp_turns_resolve_blow(blow, condition, 1, false, self->turns);
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  self->work_left -=
      table.length > 0
          ? WORK_PER_PICK + table.length
          : WORK_PER_DRAW * (1 + blow->extra_strikes + blow->extra_ends + 2 * blow->n_parts);
  if (table.length == 0)
    return sp_blow_draw(&arena, blow, condition, self->rand).outcomes.items[0];

  const SpOutcome picked = sp_outcomes_pick(&table, g_rand_double(self->rand));

  /* A volley's table is long, and is read up to the loss that is picked. */
  self->work_left -= blow->n_parts > 0 ? picked.loss.min : 0;
  return picked;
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

/* A first fight that outlasts the whole budget is taken to go on at the pace that it has had. */
static double
play_fight(Sampler *self, int max_attacks, bool is_first)
{
  SpTargetCondition condition = sp_turns_get_start(self->turns);
  const int full = sp_turns_get_hp(self->turns);
  int hp = full;

  for (int turn = 1; turn <= max_attacks; turn++) {
    const SpTurnPlan *plan = sp_turns_plan(self->turns, condition);
    const bool second = plan->length > 1 && g_rand_double(self->rand) < plan->choices[1].chance;
    const SpSequence *sequence = &plan->choices[second].sequence;

    hp -= sp_sequence_play(sequence, sequence->length, &condition, self->rand, draw_blow, self);
    if (hp > 0)
      hp = sp_turns_end_turn(self->turns, hp, condition.bleeding);
    if (hp <= 0)
      return turn;
    if (self->work_left < 0)
      return !is_first ? NAN : hp < full ? ceil((double)turn * full / (full - hp)) : INFINITY;
    condition = recover(self, condition);
  }
  return INFINITY;
}

GArray *
sp_sampler_play(SpTurns *turns, int max_attacks, double work, GCancellable *cancellable)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  GArray *lengths = g_array_new(FALSE, FALSE, sizeof(double));
  Sampler self = {turns, rand, work};

  while (lengths->len < MAX_FIGHTS && self.work_left >= 0 &&
         !g_cancellable_is_cancelled(cancellable)) {
    const double length = play_fight(&self, max_attacks, lengths->len == 0);

    if (!isnan(length))
      g_array_append_val(lengths, length);
  }
  return lengths;
}

double
sp_sampler_mean(const GArray *lengths)
{
  double mean = 0;

  for (guint i = 0; i < lengths->len; i++)
    mean += g_array_index(lengths, double, i) / lengths->len;
  return mean;
}

GArray *
sp_sampler_curve(const GArray *lengths, int max_attacks)
{
  GArray *curve = g_array_new(FALSE, TRUE, sizeof(double));
  double dead = 0;

  for (guint i = 0; i < lengths->len; i++) {
    const double length = g_array_index(lengths, double, i);

    g_array_set_size(curve, MAX(curve->len, (guint)MIN(length, max_attacks)));
    if (length <= max_attacks)
      g_array_index(curve, double, (guint)length - 1)++;
  }
  for (guint i = 0; i < curve->len; i++) {
    dead += g_array_index(curve, double, i);
    g_array_index(curve, double, i) = dead / lengths->len;
  }
  return curve;
}
