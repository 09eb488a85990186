/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-outcomes.h"

void
sp_outcomes_add(SpOutcomes *self, SpArena *arena, const SpOutcome *outcome, double chance)
{
  if (chance <= 0 || outcome->loss.length == 0 || sp_arena_is_spent(arena))
    return;

  /* The latest outcomes are the likeliest to be met again. */
  for (int i = self->length - 1; i >= 0; i--) {
    SpOutcome *other = &self->items[i];

    if (sp_target_condition_equal(&other->condition, &outcome->condition) &&
        other->pushed == outcome->pushed && other->killed == outcome->killed &&
        other->staggered == outcome->staggered && other->struck == outcome->struck &&
        other->sneaked == outcome->sneaked && other->drains == outcome->drains &&
        other->bleed == outcome->bleed) {
      sp_arena_afford(arena, 4.0 * (self->length - i));
      other->loss = sp_dist_accumulate(arena, other->loss, outcome->loss, chance);
      return;
    }
  }

  sp_arena_afford(arena, 4.0 * self->length);
  if (self->length == self->capacity) {
    SpOutcome *old = self->items;

    self->capacity = MAX(4, 2 * self->capacity);
    self->items = sp_arena_new(arena, SpOutcome, self->capacity);
    for (int i = 0; i < self->length; i++)
      self->items[i] = old[i];
  }
  self->items[self->length] = *outcome;
  self->items[self->length++].loss = sp_dist_accumulate(arena, (SpDist){0}, outcome->loss, chance);
}

SpOutcomes
sp_outcomes_copy(SpArena *arena, const SpOutcomes *self)
{
  const SpOutcomes copy = {sp_arena_new(arena, SpOutcome, self->length), self->length,
                           self->length};

  for (int i = 0; i < self->length; i++) {
    copy.items[i] = self->items[i];
    copy.items[i].loss = sp_dist_copy(arena, self->items[i].loss);
    copy.items[i].chance = sp_dist_mass(self->items[i].loss);
  }
  return copy;
}

SpDist
sp_outcomes_loss(SpArena *arena, const SpOutcomes *self)
{
  SpDist loss = {0};

  for (int i = 0; i < self->length && !sp_arena_is_spent(arena); i++)
    loss = sp_dist_accumulate(arena, loss, self->items[i].loss, !self->items[i].killed);
  return loss;
}

SpOutcome
sp_outcomes_pick(const SpOutcomes *self, double chance)
{
  int i = 0;

  for (; i < self->length - 1 && chance >= self->items[i].chance; i++)
    chance -= self->items[i].chance;

  SpOutcome picked = self->items[i];

  picked.loss = sp_dist_constant(sp_dist_value_at(picked.loss, chance));
  return picked;
}

SpTargetCondition
sp_outcome_condition_after(const SpOutcome *self, int bleeding)
{
  SpTargetCondition condition = self->condition;

  condition.bleeding = (gint16)(self->bleed > 0 ? MAX(self->bleed, bleeding + 1) : bleeding);
  return condition;
}
