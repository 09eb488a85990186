/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/ranged/sp-fire-means.h"

#include "rules/attack/sp-target-accuracy.h"

#include <math.h>

enum {
  /* Shots can only wake and confuse a target that no blow has marked. */
  MAX_CONDITIONS = 4,
};

/* The chance of an event, and the means of the loss and of its square, taken as 0 outside it. */
typedef struct {
  double chance;
  double loss;
  double square;
} Moments;

/* What one shot does to a target in one condition, by the condition that it leaves. */
typedef struct {
  bool is_known;
  Moments leaves[MAX_CONDITIONS];
  Moments hit;
} Step;

typedef struct {
  SpArena *arena;
  const SpVolley *volley;
  SpTargetCondition start;
  Step steps[MAX_CONDITIONS];
} Walk;

static int
index_of(SpTargetCondition condition)
{
  return condition.asleep + 2 * condition.confused;
}

static SpTargetCondition
condition_at(const Walk *self, int index)
{
  SpTargetCondition condition = self->start;

  condition.asleep = index % 2;
  condition.confused = index / 2;
  return condition;
}

static Moments
moments_of(SpDist loss)
{
  Moments self = {0};

  for (int i = 0; i < loss.length; i++) {
    const double value = loss.min + i;

    self.chance += loss.p[i];
    self.loss += loss.p[i] * value;
    self.square += loss.p[i] * value * value;
  }
  return self;
}

static void
accumulate(Moments *self, Moments other, double weight)
{
  self->chance += weight * other.chance;
  self->loss += weight * other.loss;
  self->square += weight * other.square;
}

/* Of the sum of two independent losses. */
static Moments
add(Moments self, Moments other)
{
  return (Moments){
      self.chance * other.chance,
      self.loss * other.chance + self.chance * other.loss,
      self.square * other.chance + 2 * self.loss * other.loss + self.chance * other.square,
  };
}

static const Step *
step_from(Walk *self, int index)
{
  Step *step = &self->steps[index];

  if (step->is_known)
    return step;

  const SpOutcomes outcomes =
      sp_volley_resolve_shot(self->arena, self->volley, condition_at(self, index));

  for (int i = 0; i < outcomes.length; i++) {
    const Moments loss = moments_of(outcomes.items[i].loss);

    accumulate(&step->leaves[index_of(outcomes.items[i].condition)], loss, 1);
    accumulate(&step->hit, loss, outcomes.items[i].struck);
  }
  step->is_known = true;
  return step;
}

/* Moves @states on by one shot, and returns its hits. */
static Moments
fire_one(Walk *self, Moments states[MAX_CONDITIONS])
{
  Moments next[MAX_CONDITIONS] = {{0}};
  Moments hit = {0};

  for (int from = 0; from < MAX_CONDITIONS; from++) {
    const Step *step = states[from].chance > 0 ? step_from(self, from) : NULL;

    for (int to = 0; step && to < MAX_CONDITIONS; to++)
      accumulate(&next[to], add(states[from], step->leaves[to]), 1);
    if (step)
      accumulate(&hit, step->hit, states[from].chance);
  }
  memcpy(states, next, sizeof next);
  return hit;
}

static double
mean_accuracy(const Walk *self, const Moments states[MAX_CONDITIONS])
{
  const SpBlow *flight = self->volley->flight;
  double mean = flight ? sp_dist_mean(flight->accuracy) : NAN;

  for (int i = 0; flight && i < MAX_CONDITIONS; i++)
    if (states[i].chance > 0)
      mean += states[i].chance *
              sp_accuracy_from_condition(&flight->context, condition_at(self, i), NULL);
  return mean;
}

/* Moves @states on by the whole volley. */
static SpVolleyMeans
fire_volley(Walk *self, Moments states[MAX_CONDITIONS])
{
  const SpVolley *volley = self->volley;
  Moments after[MAX_CONDITIONS] = {{0}};
  SpVolleyMeans means = {.shots = sp_dist_mean(volley->count)};

  for (int count = volley->count.min; count <= sp_dist_max(volley->count); count++) {
    const double chance = sp_dist_chance(volley->count, count);
    Moments now[MAX_CONDITIONS] = {{0}};

    for (int i = 0; i < MAX_CONDITIONS; i++)
      accumulate(&now[index_of(sp_volley_alarm(volley, count, condition_at(self, i)))], states[i],
                 1);
    means.first_accuracy += chance * mean_accuracy(self, now);
    for (int shot = 0; shot < count; shot++) {
      const Moments hit = fire_one(self, now);

      means.hits += chance * hit.chance;
      means.first_hit_chance += shot == 0 ? chance * hit.chance : 0;
      means.first_loss += shot == 0 ? chance * hit.loss : 0;
    }
    for (int i = 0; i < MAX_CONDITIONS; i++)
      accumulate(&after[i], now[i], chance);
  }
  for (int i = 0; i < MAX_CONDITIONS; i++)
    means.damage += after[i].loss - states[i].loss;
  memcpy(states, after, sizeof after);
  means.ammo = means.hits * sp_shot_loss_chance(volley->shot, true) +
               (means.shots - means.hits) * sp_shot_loss_chance(volley->shot, false);
  means.charge = means.shots * sp_shot_charge(volley->shot);
  return means;
}

/* The chance that none of its rays kills or puts to sleep. */
static double
chance_of_no_effect(const SpVolley *volley)
{
  double chance = 0;

  if (volley->effect_chance <= 0)
    return 1;
  for (int i = 0; i < volley->count.length; i++)
    chance += volley->count.p[i] * pow(1 - volley->effect_chance, volley->count.min + i);
  return chance;
}

SpFireMeans
sp_fire_means(SpArena *arena, const SpFire *fire)
{
  SpFireMeans self = {0};

  g_return_val_if_fail(fire->length > 0, self);

  const SpTargetCondition start =
      sp_target_condition_at_start(fire->volleys[0]->shot->context.situation);
  Moments states[MAX_CONDITIONS] = {{0}};
  Moments total = {0};
  double spared = 1;

  states[index_of(start)].chance = 1;
  for (int i = 0; i < fire->length; i++) {
    const SpVolleyMeans means = fire_volley(&(Walk){arena, fire->volleys[i], start}, states);

    self.volleys[i] = means;
    self.sum.shots += means.shots;
    self.sum.hits += means.hits;
    self.sum.damage += means.damage;
    self.sum.ammo += means.ammo;
    self.sum.charge += means.charge;
    spared *= chance_of_no_effect(fire->volleys[i]);
  }
  for (int i = 0; i < MAX_CONDITIONS; i++)
    accumulate(&total, states[i], 1);
  self.damage_sd = sqrt(MAX(0, total.square - total.loss * total.loss));
  self.effect_chance = 1 - spared;
  return self;
}
