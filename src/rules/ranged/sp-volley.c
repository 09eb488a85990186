/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/ranged/sp-volley.h"

#include "rules/attack/sp-save.h"
#include "rules/attack/sp-target-accuracy.h"
#include "rules/ranged/sp-shot-blow.h"

enum {
  /* The least square of a blast's roll that counts for its noise. */
  QUIETEST_BLAST = 50,
};

static const SpDice HEAT_DICE = {6, 6};

static SpDist
blast_loss(SpArena *arena, const SpShot *shot, const SpBlastRecord *blast)
{
  const SpBlowContext *context = &shot->context;

  if (blast->dice.count == 0 ||
      (blast->type == SP_DAMAGE_TYPE_PHYSICAL && context->target->tags[SP_MONSTER_TAG_BLAST_PROOF]))
    return sp_dist_constant(0);
  return sp_blast_damage(arena, context, blast->dice, blast->type,
                         blast->power > 0 ? blast->power : sp_save_power(context, SP_SAVE_SPELL));
}

/* The chance that a burst @gap squares away is heard. */
static double
noise_chance(SpArena *arena, SpDice dice, int gap)
{
  int quietest = 0;

  while (gap * gap >= 2 * MAX(QUIETEST_BLAST, quietest * quietest))
    quietest++;
  return MIN(1, sp_dist_at_least(sp_dist_dice(arena, dice), quietest));
}

static void
set_bursts(SpVolley *self, SpArena *arena)
{
  const SpShot *shot = self->shot;
  const SpRangedRecord *missile = &shot->missile->record->ranged;
  const int beyond = self->range - shot->context.situation->distance;
  /* Energy that misses flies on, and anything else stops at the target. */
  const int gap = missile->ammo_class == SP_AMMO_CLASS_ENERGY ? ABS(beyond) : MAX(0, -beyond);
  const SpDist burst = blast_loss(arena, shot, &missile->blast);

  self->on_hit =
      sp_dist_add(arena, burst,
                  shot->launcher ? blast_loss(arena, shot, &shot->launcher->record->ranged.blast)
                                 : sp_dist_constant(0));
  if (missile->blast.dice.count == 0 || (beyond >= 0 && !self->reaches))
    return;
  if (gap <= 1) {
    self->on_miss = burst;
    self->wake_chance = 1;
  } else if (shot->context.situation->target_state == SP_TARGET_STATE_SLEEPING &&
             !shot->context.target->tags[SP_MONSTER_TAG_DEAF]) {
    self->wake_chance = noise_chance(arena, missile->blast.dice, gap);
  }
}

static SpDist
heat_loss(SpArena *arena, const SpCombatant *target, double saves)
{
  const SpDist roll = sp_dist_dice(arena, HEAT_DICE);
  const SpDist loss = sp_dist_mix(arena, roll, sp_dist_divide(arena, roll, 2), saves);

  if (SP_HAS(target->resists, SP_DAMAGE_TYPE_FIRE))
    return sp_dist_constant(0);
  if (SP_HAS(target->vulnerable, SP_DAMAGE_TYPE_FIRE))
    return sp_dist_divide(arena, sp_dist_multiply(arena, loss, 3), 2);
  return loss;
}

static double
effect_of_hit(SpFireMode mode, const SpCombatant *target, double saves)
{
  if (mode == SP_FIRE_MODE_STUN)
    return SP_HAS(target->resists, SP_DAMAGE_TYPE_SLEEP) ? 0 : 1 - saves;
  if (mode == SP_FIRE_MODE_KILL)
    return !target->tags[SP_MONSTER_TAG_DEATH_PROOF] &&
           !SP_HAS(target->resists, SP_DAMAGE_TYPE_MAGIC);
  return mode == SP_FIRE_MODE_DISINTEGRATE &&
         !SP_HAS(target->resists, SP_DAMAGE_TYPE_DISINTEGRATION);
}

static void
set_ray(SpVolley *self, SpArena *arena)
{
  const SpShot *shot = self->shot;
  const SpCombatant *target = shot->context.target;
  const double saves = sp_save_chance(&shot->context, sp_save_power(&shot->context, SP_SAVE_SPELL));

  self->wake_chance = shot->context.situation->distance <= self->range;
  self->ray_chance =
      self->reaches ? sp_bolt_hit_chance(arena, target, false, sp_dodge_lost(&shot->context, false))
                    : 0;
  self->effect_chance = self->ray_chance * effect_of_hit(shot->mode, target, saves);
  if (shot->mode == SP_FIRE_MODE_HEAT)
    self->on_hit = heat_loss(arena, target, saves);
}

/* How a shot that does not stray meets the target, before any burst. */
static SpOutcomes
fly(SpArena *arena, const SpVolley *self, SpTargetCondition condition, GRand *rand)
{
  SpOutcome outcome = {condition, .loss = sp_dist_constant(0)};
  SpOutcomes ways = {0};

  if (self->flight && self->reaches)
    return (rand ? sp_blow_draw(arena, self->flight, condition, rand)
                 : sp_blow_resolve(arena, self->flight, condition))
        .outcomes;
  sp_outcomes_add(&ways, arena, &outcome, 1 - self->ray_chance);
  outcome.struck = true;
  outcome.condition.asleep = false;
  sp_outcomes_add(&ways, arena, &outcome, self->ray_chance);
  return ways;
}

static SpOutcomes
resolve_shot(SpArena *arena, const SpVolley *self, SpTargetCondition condition, GRand *rand)
{
  const SpOutcomes ways = fly(arena, self, condition, rand);
  const double flies = 1 - self->stray_chance;
  const bool confuses =
      self->shot->arm->record->ranged.confuses && self->flight->sneak[false].rest.count > 0;
  SpOutcomes outcomes = {0};

  sp_outcomes_add(&outcomes, arena, &(SpOutcome){condition, .loss = sp_dist_constant(0)},
                  self->stray_chance);
  for (int i = 0; i < ways.length; i++) {
    const SpOutcome *way = &ways.items[i];
    const double wakes = way->condition.asleep ? self->wake_chance : 0;
    SpOutcome outcome = {
        way->condition,
        .struck = way->struck,
        .loss = sp_dist_add(arena, way->loss, way->struck ? self->on_hit : self->on_miss),
    };

    /* Nothing recoils from a shot. */
    outcome.condition.stunned = condition.stunned;
    outcome.condition.confused |= way->struck && confuses;
    sp_outcomes_add(&outcomes, arena, &outcome, flies * (1 - wakes));
    outcome.condition.asleep = false;
    sp_outcomes_add(&outcomes, arena, &outcome, flies * wakes);
  }
  return outcomes;
}

/* What one shot does in the condition that the last one met, which most shots meet again. */
typedef struct {
  SpTargetCondition condition;
  SpOutcomes outcomes;
} LastShot;

/* Hits and misses that leave the target alike are merged, to be added to the total once. */
static SpOutcomes
recall_shot(SpArena *arena, const SpVolley *self, SpTargetCondition condition, LastShot *last)
{
  if (last->outcomes.length > 0 && sp_target_condition_equal(&last->condition, &condition))
    return last->outcomes;

  const SpOutcomes ways = resolve_shot(arena, self, condition, NULL);

  *last = (LastShot){condition};
  for (int i = 0; i < ways.length; i++)
    sp_outcomes_add(&last->outcomes, arena,
                    &(SpOutcome){ways.items[i].condition, .loss = ways.items[i].loss}, 1);
  return last->outcomes;
}

static SpOutcomes
fire_once_more(SpArena *arena, const SpVolley *self, const SpOutcomes *so_far, LastShot *last)
{
  SpOutcomes next = {0};

  for (int i = 0; i < so_far->length && !sp_arena_is_spent(arena); i++) {
    const SpOutcomes shot = recall_shot(arena, self, so_far->items[i].condition, last);

    for (int j = 0; j < shot.length; j++) {
      SpOutcome after = shot.items[j];

      after.loss = sp_dist_add(arena, so_far->items[i].loss, after.loss);
      sp_outcomes_add(&next, arena, &after, 1);
    }
  }
  return next;
}

/* The volleys that find the target in one condition share their first shots. */
static SpOutcomes
resolve_all(SpArena *arena, const SpVolley *self, SpTargetCondition condition)
{
  SpOutcome start = {.loss = sp_dist_constant(0)};
  SpOutcomes so_far = {0};
  SpOutcomes all = {0};
  LastShot last = {0};
  int fired = 0;

  for (int count = self->count.min; count <= sp_dist_max(self->count); count++) {
    const SpTargetCondition found = sp_volley_alarm(self, count, condition);

    if (fired == 0 || !sp_target_condition_equal(&found, &start.condition)) {
      start.condition = found;
      so_far = (SpOutcomes){&start, 1, 1};
      fired = 0;
    }
    for (; fired < count; fired++)
      so_far = fire_once_more(arena, self, &so_far, &last);
    for (int i = 0; i < so_far.length; i++)
      sp_outcomes_add(&all, arena, &so_far.items[i], sp_dist_chance(self->count, count));
  }
  return all;
}

static SpOutcomes
draw_all(SpArena *arena, const SpVolley *self, SpTargetCondition condition, GRand *rand)
{
  const int count = sp_dist_value_at(self->count, g_rand_double(rand));
  SpOutcome sum = {sp_volley_alarm(self, count, condition), .loss = sp_dist_constant(0)};
  SpOutcomes all = {0};

  for (int i = 0; i < count; i++) {
    const SpOutcomes ways = resolve_shot(arena, self, sum.condition, rand);
    const SpOutcomes table = sp_outcomes_copy(arena, &ways);
    const SpOutcome shot = sp_outcomes_pick(&table, g_rand_double(rand));

    sum.condition = shot.condition;
    sum.loss = sp_dist_shift(sum.loss, shot.loss.min);
  }
  sp_outcomes_add(&all, arena, &sum, 1);
  return all;
}

static SpOutcomes
resolve_as_blow(SpArena *arena, const void *volley, SpTargetCondition condition, GRand *rand)
{
  return rand ? draw_all(arena, volley, condition, rand) : resolve_all(arena, volley, condition);
}

const SpVolley *
sp_volley_new(SpArena *arena, const SpShot *shot)
{
  if (!shot)
    return NULL;

  SpVolley *self = sp_arena_new(arena, SpVolley, 1);

  self->shot = shot;
  self->count = sp_shot_count(arena, shot, NULL);
  self->range = sp_shot_range(shot, NULL);
  self->stray_chance = sp_shot_stray_chance(shot);
  self->reaches = shot->context.situation->distance <= self->range && !sp_shot_is_reflected(shot);
  self->on_hit = self->on_miss = sp_dist_constant(0);
  if (shot->missile) {
    self->flight = sp_shot_blow(arena, shot);
    set_bursts(self, arena);
  } else {
    set_ray(self, arena);
  }
  return self;
}

SpOutcomes
sp_volley_resolve_shot(SpArena *arena, const SpVolley *self, SpTargetCondition condition)
{
  return resolve_shot(arena, self, condition, NULL);
}

SpTargetCondition
sp_volley_alarm(const SpVolley *self, int count, SpTargetCondition condition)
{
  const SpBlowContext *context = &self->shot->context;
  const int distance = context->situation->distance;

  if (self->flight && self->shot->arm->tags[SP_TAG_GUN] &&
      !context->target->tags[SP_MONSTER_TAG_DEAF] && distance * distance < 2 * (count + 1))
    condition.asleep = false;
  return condition;
}

SpBlow *
sp_volley_as_blow(SpArena *arena, const SpVolley *self)
{
  SpBlow *blow = sp_blow_new(arena, &self->shot->context);

  if (self->flight)
    *blow = *self->flight;
  blow->resolve = resolve_as_blow;
  blow->parts = self;
  blow->n_parts = sp_dist_max(self->count);
  return blow;
}
