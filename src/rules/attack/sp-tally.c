/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-tally.h"

enum {
  SEED = 3250,
};

static const struct {
  double exact_work;
  int draws;
} BUDGETS[] = {
    [SP_EFFORT_QUICK] = {4e6, 3000},
    [SP_EFFORT_THOROUGH] = {4e7, 24000},
};

typedef struct {
  SpArena *arena;
  GRand *rand;
  /* The share of the whole that one playing stands for. */
  double weight;
  bool has_first;
  SpTally tally;
} Counter;

static void
count(Counter *self, const SpBlow *blow, const SpBlowResult *result, double chance)
{
  SpBlowResult *first = &self->tally.first;

  if (!self->has_first) {
    first->mean_accuracy = result->mean_accuracy;
    first->land_chance += chance * result->land_chance;
    first->landed_loss += chance * result->landed_loss;
    first->landed_kill_chance += chance * result->landed_kill_chance;
    first->landed_stagger_chance += chance * result->landed_stagger_chance;
  }
  self->has_first = true;
  self->tally.refund += chance * result->sneak_chance * blow->refund;
  if (blow->context.kind == SP_BLOW_WEAPON && SP_HAS(blow->context.scene.facts, SP_FACT_MAIN_HAND))
    self->tally.main_hits += chance * result->land_chance;
}

static SpOutcomes
resolve_and_count(const SpBlow *blow, SpTargetCondition condition, double chance, bool is_last,
                  void *data)
{
  Counter *self = data;
  const SpBlowResult result =
      (is_last ? sp_blow_resolve_last : sp_blow_resolve)(self->arena, blow, condition);

  count(self, blow, &result, chance);
  return result.outcomes;
}

static SpOutcome
draw_and_count(const SpBlow *blow, SpTargetCondition condition, void *data)
{
  Counter *self = data;

  sp_arena_clear(self->arena);

  const SpBlowResult result = sp_blow_draw(self->arena, blow, condition, self->rand);

  count(self, blow, &result, self->weight);
  return result.outcomes.items[0];
}

static SpTargetCondition
start_of(const SpSequence *sequence)
{
  return sp_target_condition_at_start(sequence->blows[0]->context.situation);
}

static bool
tally_exactly(SpArena *arena, const SpSequence *sequence, int n_blows, double work, SpTally *tally)
{
  g_auto(SpArena) scratch;
  Counter counter = {&scratch};

  sp_arena_init(&scratch);
  sp_arena_limit(&scratch, work);

  const SpOutcomes outcomes = sp_sequence_resolve(&scratch, sequence, n_blows, start_of(sequence),
                                                  resolve_and_count, &counter);
  const SpDist loss = sp_outcomes_loss(&scratch, &outcomes);

  if (sp_arena_is_spent(&scratch))
    return false;
  *tally = counter.tally;
  for (int i = 0; i < outcomes.length; i++)
    tally->kill_chance += outcomes.items[i].killed ? sp_dist_mass(outcomes.items[i].loss) : 0;
  tally->loss = sp_dist_copy(arena, loss);
  return true;
}

static SpTally
tally_by_drawing(SpArena *arena, const SpSequence *sequence, int n_blows, int n_plays)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  g_autofree int *losses = g_new(int, n_plays);
  g_auto(SpArena) scratch;
  Counter counter = {&scratch, rand, 1.0 / n_plays};
  int lowest = G_MAXINT;
  int highest = 0;

  sp_arena_init(&scratch);
  for (int i = 0; i < n_plays; i++) {
    SpTargetCondition condition = start_of(sequence);

    counter.has_first = false;
    losses[i] = sp_sequence_play(sequence, n_blows, &condition, rand, draw_and_count, &counter);
    if (losses[i] == SP_KILLED_OUTRIGHT)
      continue;
    lowest = MIN(lowest, losses[i]);
    highest = MAX(highest, losses[i]);
  }
  lowest = MIN(lowest, highest);

  double *p = sp_arena_new(arena, double, highest - lowest + 1);

  for (int i = 0; i < n_plays; i++)
    *(losses[i] == SP_KILLED_OUTRIGHT ? &counter.tally.kill_chance : &p[losses[i] - lowest]) +=
        counter.weight;
  counter.tally.loss = (SpDist){lowest, highest - lowest + 1, p};
  counter.tally.is_sampled = counter.tally.first_is_sampled = true;
  return counter.tally;
}

static SpTally
tally_blows(SpArena *arena, const SpSequence *sequence, int n_blows, SpEffort effort)
{
  const double work = BUDGETS[effort].exact_work;
  SpTally self = {0};
  SpTally alone;
  int n_draws = 0;

  if (tally_exactly(arena, sequence, n_blows, work, &self))
    return self;
  for (int i = 0; i < n_blows; i++)
    n_draws += MAX(1, sequence->blows[i]->n_parts);
  self = tally_by_drawing(arena, sequence, n_blows, BUDGETS[effort].draws / n_draws);
  if (n_blows > 1 && tally_exactly(arena, sequence, 1, work / 4, &alone)) {
    self.first = alone.first;
    self.first_is_sampled = false;
  }
  return self;
}

/* The first blow's figures are over the times that it is made, so balking is added afterwards. */
SpTally
sp_tally(SpArena *arena, const SpSequence *sequence, int n_blows, SpEffort effort)
{
  const double balk = sequence->balk_chance;
  SpSequence made = *sequence;

  g_return_val_if_fail(n_blows >= 1 && n_blows <= sequence->length, (SpTally){0});

  made.balk_chance = 0;

  SpTally self = tally_blows(arena, &made, n_blows, effort);

  self.refund *= 1 - balk;
  self.main_hits *= 1 - balk;
  self.kill_chance = MIN(1, self.kill_chance * (1 - balk));
  if (balk > 0)
    self.loss = sp_dist_mix(arena, self.loss, sp_dist_constant(0), balk);
  if (self.kill_chance > 0) {
    const double rest = sp_dist_mass(self.loss);

    self.loss = rest > SP_DIST_TAIL ? sp_dist_accumulate(arena, (SpDist){0}, self.loss, 1 / rest)
                                    : sp_dist_constant(0);
  }
  return self;
}
