/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-sequence.h"

#include "rules/attack/sp-sneak.h"

void
sp_sequence_append(SpSequence *self, SpArena *arena, SpBlow *blow, int extra_accuracy)
{
  if (!blow)
    return;
  g_assert(self->length < SP_MAX_BLOWS);
  if (extra_accuracy != 0) {
    SpBlow *copy = sp_arena_new(arena, SpBlow, 1);

    *copy = *blow;
    copy->accuracy = sp_dist_shift(blow->accuracy, extra_accuracy);
    blow = copy;
  }
  self->extra_accuracy[self->length] = extra_accuracy;
  self->blows[self->length++] = blow;
}

/* Each mark that is carried multiplies the states of a fight, so those that only open the target
 * are dropped when no blow could use the opening, or it is open anyway. */
static void
decide_on_openings(SpSequence *self)
{
  const SpCombatant *target = self->blows[0]->context.target;
  const SpSituation *situation = self->blows[0]->context.situation;
  bool useful = false;

  if (target->tags[SP_MONSTER_TAG_NO_ANATOMY] || sp_sneak_always_open(target, situation))
    return;
  for (int i = 0; i < self->length; i++)
    useful |= self->blows[i]->sneak[true].rest.count > 0;
  for (int i = 0; i < self->length; i++)
    self->blows[i]->tracks_openings = useful;
}

/* Likewise, the one level that a bite drains is carried only where it can help to kill. */
static void
decide_on_levels(SpSequence *self)
{
  bool useful = self->blows[0]->context.target->level == 0;

  for (int i = 0; i < self->length; i++)
    for (int roll_class = 0; roll_class < self->blows[i]->n_roll_classes; roll_class++)
      useful |= self->blows[i]->on_hit[roll_class].levels > 0;
  for (int i = 0; i < self->length; i++)
    self->blows[i]->tracks_levels = useful;
}

void
sp_sequence_finish(SpSequence *self)
{
  decide_on_openings(self);
  decide_on_levels(self);
}

/* The loss so far, after a bite that drains a level. */
static SpDist
after_drain(SpArena *arena, SpDist loss)
{
  return sp_dist_higher(arena, loss, sp_dist_dice(arena, (SpDice){2, 6}));
}

static SpOutcomes
allow_for_balking(SpArena *arena, const SpOutcomes *made, const SpOutcome *start, double chance)
{
  SpOutcomes all = {0};

  sp_outcomes_add(&all, arena, start, chance);
  for (int i = 0; i < made->length; i++)
    sp_outcomes_add(&all, arena, &made->items[i], 1 - chance);
  return all;
}

SpOutcomes
sp_sequence_resolve(SpArena *arena, const SpSequence *self, int n_blows,
                    SpTargetCondition condition, SpBlowFunc resolve_blow, void *data)
{
  SpOutcome start = {.condition = condition, .loss = sp_dist_constant(0)};
  SpOutcomes so_far = {&start, 1, 1};
  SpOutcomes next = {0};

  g_assert(n_blows >= 1);
  for (int b = 0; b < n_blows; b++, so_far = next) {
    const bool last = b == n_blows - 1;

    g_assert(self->blows[b]);
    next = (SpOutcomes){0};
    for (int i = 0; i < so_far.length && !sp_arena_is_spent(arena); i++) {
      SpOutcome before = so_far.items[i];
      const int bleeding = before.condition.bleeding;
      const SpBlow *made = before.pushed ? self->blows[b]->if_pushed : self->blows[b];

      if (!made || before.killed) {
        before.pushed = !last || before.killed;
        sp_outcomes_add(&next, arena, &before, 1);
        continue;
      }

      before.condition.bleeding = 0;

      const SpOutcomes blow =
          resolve_blow(made, before.condition, sp_dist_mass(before.loss), last, data);

      for (int j = 0; j < blow.length && !sp_arena_is_spent(arena); j++) {
        const SpOutcome *step = &blow.items[j];
        const SpDist loss = step->drains ? after_drain(arena, before.loss) : before.loss;
        const SpOutcome after = {
            .condition =
                step->killed ? step->condition : sp_outcome_condition_after(step, bleeding),
            .pushed = step->killed || (step->pushed && !last),
            .killed = step->killed,
            .loss = sp_dist_add(arena, loss, step->loss),
        };

        sp_outcomes_add(&next, arena, &after, 1);
      }
    }
  }
  return self->balk_chance > 0 ? allow_for_balking(arena, &next, &start, self->balk_chance) : next;
}

int
sp_sequence_play(const SpSequence *self, int n_blows, SpTargetCondition *condition, GRand *rand,
                 SpDrawFunc draw, void *data)
{
  bool pushed = false;
  int total = 0;

  if (self->balk_chance > 0 && g_rand_double(rand) < self->balk_chance)
    return 0;
  for (int b = 0; b < n_blows; b++) {
    const SpBlow *made = pushed ? self->blows[b]->if_pushed : self->blows[b];
    const int bleeding = condition->bleeding;

    if (!made)
      continue;
    condition->bleeding = 0;

    const SpOutcome outcome = draw(made, *condition, data);

    if (outcome.killed)
      return SP_KILLED_OUTRIGHT;
    if (outcome.drains) {
      g_auto(SpArena) arena;

      sp_arena_init(&arena);
      total = sp_dist_value_at(after_drain(&arena, sp_dist_constant(total)), g_rand_double(rand));
    }
    total += outcome.loss.min;
    *condition = sp_outcome_condition_after(&outcome, bleeding);
    pushed |= outcome.pushed;
  }
  return total;
}
