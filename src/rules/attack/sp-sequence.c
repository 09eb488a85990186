/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-sequence.h"

#include "rules/attack/sp-sneak.h"

static SpBlow *
blow_new(SpArena *arena, const SpBlowContext *like, SpBlowKind kind, SpSlot hand)
{
  SpBlow *blow = sp_arena_new(arena, SpBlow, 1);

  sp_blow_init(blow, arena, sp_blow_context(like->hero, like->status, like->occasion, kind, hand));
  return blow;
}

static void
append(SpSequence *self, SpArena *arena, SpBlow *blow, int extra_accuracy)
{
  if (!blow)
    return;
  if (extra_accuracy != 0) {
    SpBlow *copy = sp_arena_new(arena, SpBlow, 1);

    *copy = *blow;
    copy->accuracy = sp_dist_shift(blow->accuracy, extra_accuracy);
    blow = copy;
  }
  self->extra_accuracy[self->length] = extra_accuracy;
  self->blows[self->length++] = blow;
}

static void
append_all(SpSequence *self, SpArena *arena, SpBlow *main)
{
  const SpBlowContext *context = &main->context;
  const SpHero *hero = context->hero;
  const SpRole *role = hero->role;
  const SpItem *weapon = &hero->build->gear[SP_SLOT_WEAPON];
  SpBlow *off = sp_hero_gear(hero, SP_SLOT_OFFHAND)
                    ? blow_new(arena, context, SP_BLOW_WEAPON, SP_SLOT_OFFHAND)
                    : NULL;

  if (weapon->type && sp_hero_reached(hero, weapon->type->leading_blow.level))
    append(self, arena, main, weapon->type->leading_blow.accuracy);
  append(self, arena, main, 0);
  append(self, arena, off, 0);
  for (int i = 0; i < SP_MAX_EXTRA_BLOWS; i++) {
    if (sp_hero_reached(hero, role->extra_blows[i].level) &&
        (!role->school || sp_item_matches(weapon, role->school))) {
      append(self, arena, main, role->extra_blows[i].accuracy);
      append(self, arena, off, 0);
    }
  }
  if (role->tags[SP_ROLE_TAG_BITES] && !sp_hero_find_worn(hero, SP_TAG_MASK))
    append(self, arena, blow_new(arena, context, SP_BLOW_BITE, SP_SLOT_WEAPON), 0);
  if (role->tags[SP_ROLE_TAG_COLD_TOUCH] && !weapon->type && !sp_hero_gear(hero, SP_SLOT_SHIELD))
    append(self, arena, blow_new(arena, context, SP_BLOW_TOUCH, SP_SLOT_WEAPON), 0);
}

/* Each mark that is carried multiplies the states of a fight, so those that only open the target
 * are dropped when no blow could use the opening, or it is open anyway. */
static void
decide_on_openings(SpSequence *self, const SpMonster *target, const SpSituation *situation)
{
  bool useful = false;

  if (target->tags[SP_MONSTER_TAG_NO_ANATOMY] || sp_sneak_always_open(target, situation))
    return;
  for (int i = 0; i < self->length; i++)
    useful |= sp_sneak_count(&self->blows[i]->context, &self->blows[i]->form, true) > 0;
  for (int i = 0; i < self->length; i++)
    self->blows[i]->tracks_openings = useful;
}

SpSequence
sp_sequence_new(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                const SpOccasion *occasion)
{
  const SpBlowContext like = {.hero = hero, .status = status, .occasion = occasion};
  SpBlow *main =
      blow_new(arena, &like, sp_hero_gear(hero, SP_SLOT_WEAPON) ? SP_BLOW_WEAPON : SP_BLOW_PUNCH,
               SP_SLOT_WEAPON);
  SpSequence self = {0};

  if (occasion->counter)
    append(&self, arena, main, 0);
  else
    append_all(&self, arena, main);
  decide_on_openings(&self, hero->build->target.monster, &occasion->situation);
  return self;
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

    next = (SpOutcomes){0};
    for (int i = 0; i < so_far.length; i++) {
      SpOutcome before = so_far.items[i];
      const int bleeding = before.condition.bleeding;

      if (before.pushed) {
        before.pushed = !last;
        sp_outcomes_add(&next, arena, &before, 1);
        continue;
      }

      before.condition.bleeding = 0;

      const SpOutcomes blow =
          resolve_blow(self->blows[b], before.condition, sp_dist_mass(before.loss), data);

      for (int j = 0; j < blow.length; j++) {
        const SpOutcome *step = &blow.items[j];
        const SpDist loss = step->drains ? sp_sequence_drain(arena, before.loss) : before.loss;
        const SpOutcome after = {
            .condition = sp_outcome_condition_after(step, bleeding),
            .pushed = step->pushed && !last,
            .loss = sp_dist_add(arena, loss, step->loss),
        };

        sp_outcomes_add(&next, arena, &after, 1);
      }
    }
  }
  return next;
}

SpDist
sp_sequence_drain(SpArena *arena, SpDist loss)
{
  const SpDist drained = sp_dist_higher(arena, loss, sp_dist_dice(arena, (SpDice){2, 6}));

  return sp_dist_mix(arena, loss, drained, 1.0 / 3);
}
