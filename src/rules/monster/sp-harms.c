/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-harms.h"

#include "rules/attack/sp-dr.h"

/* What each point of magic cancellation takes off a chance. */
#define CANCELLED_PER_POINT 0.3

typedef struct {
  const SpHarmExtra *extra;
  const SpFoe *foe;
} Meeting;

static int
resist(int damage, const SpHarmExtra *extra, const SpFoe *foe)
{
  const SpPropertySet property = extra->resisted_by.properties;

  switch (extra->resistance) {
  case SP_RESISTANCE_WHOLE:
    return 0;
  case SP_RESISTANCE_HALF:
    return damage / 2;
  case SP_RESISTANCE_HALF_UP:
    return (damage + 1) / 2;
  case SP_RESISTANCE_EACH_SOURCE:
    if (sp_guards_has_any(&foe->guards, &extra->immune))
      return 0;
    damage /= sp_properties_has_all(foe->innate, property) ? 2 : 1;
    return damage / (sp_properties_has_all(foe->guards.of_gear, property) ? 2 : 1);
  }
  g_assert_not_reached();
}

static int
meet_guards(int damage, const void *data)
{
  const Meeting *meeting = data;
  const SpGuards *guards = &meeting->foe->guards;

  if (sp_guards_has_any(guards, &meeting->extra->resisted_by))
    damage = resist(damage, meeting->extra, meeting->foe);
  if (sp_guards_has_any(guards, &meeting->extra->doubled_for))
    damage *= 2;
  return sp_guards_has_any(guards, &meeting->extra->halved_by) ? (damage + 1) / 2 : damage;
}

static bool
is_shrugged_off(const SpHarmExtra *extra, const SpFoe *foe)
{
  return extra->resistance == SP_RESISTANCE_WHOLE &&
         sp_guards_has_any(&foe->guards, &extra->resisted_by);
}

static SpDist
extra_damage(SpArena *arena, const SpHarmExtra *extra, const SpFoe *foe, SpDist roll,
             const SpCombatant *you)
{
  const Meeting meeting = {extra, foe};

  if (is_shrugged_off(extra, foe))
    return sp_dist_constant(0);
  if (extra->own.dice.count > 0)
    roll = sp_dist_shift(sp_dist_dice(arena, extra->own.dice), extra->own.flat);
  if (extra->meets_dr) {
    const SpDist dr = sp_dr_of_parts(arena, you, you->dr, NULL, 0);

    roll = sp_dist_clamp(arena, sp_dist_add(arena, roll, sp_dist_negate(arena, dr)), 1, G_MAXINT);
  }
  roll = sp_dist_mix(arena, sp_dist_dice(arena, extra->else_dice), roll,
                     sp_trigger_chance(&extra->trigger, foe));
  return sp_dist_map(arena, roll, meet_guards, &meeting);
}

void
sp_risks_add(SpRisks *self, SpHazard hazard, double chance)
{
  int i = 0;

  if (hazard == SP_HAZARD_NONE)
    return;
  while (i < self->length && self->items[i].hazard != hazard)
    i++;
  g_assert(i < SP_MAX_RISKS);
  self->length = MAX(self->length, i + 1);
  self->items[i].hazard = hazard;
  self->items[i].chance += (1 - self->items[i].chance) * chance;
}

void
sp_risks_list(const SpRisks *self, double weight, SpHazardChances *hazards)
{
  for (const SpRisk *risk = self->items; risk < self->items + self->length; risk++) {
    hazards->listed |= SP_HAZARD_BIT(risk->hazard);
    hazards->chances[risk->hazard] += weight * risk->chance;
  }
}

double
sp_trigger_chance(const SpTrigger *self, const SpFoe *foe)
{
  const int under = self->less_level ? MAX(1, self->under - foe->it.level) : self->under;

  if (!sp_guards_has_all(&foe->guards, &self->needs) ||
      sp_guards_has_any(&foe->guards, &self->stopped_by))
    return 0;
  return (double)self->over / under *
         (self->cancellable ? 1 - CANCELLED_PER_POINT * foe->cancellation : 1);
}

SpDist
sp_harms_damage(SpArena *arena, const SpHarms *self, const SpFoe *foe, SpDist roll,
                const SpCombatant *you)
{
  SpDist sum = sp_dist_constant(0);

  for (int i = 0; i < self->n_extras; i++)
    sum = sp_dist_add(arena, sum, extra_damage(arena, &self->extras[i], foe, roll, you));
  return sum;
}

int
sp_harms_count_rolls(const SpHarms *self, const SpFoe *foe)
{
  int count = 0;

  for (const SpHarmExtra *extra = self->extras; extra && extra < self->extras + self->n_extras;
       extra++)
    count += extra->own.dice.count == 0 && !is_shrugged_off(extra, foe) &&
             sp_trigger_chance(&extra->trigger, foe) > 0;
  return count;
}
