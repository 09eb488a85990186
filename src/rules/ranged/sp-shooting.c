/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/ranged/sp-shooting.h"

#include "rules/character/sp-speed.h"

#include <glib/gi18n.h>
#include <math.h>

/* The work of following the target in. Past it, nearer squares repeat the last one's damage. */
#define APPROACH_WORK 4e6

static void
describe_fire(SpShooting *self, const SpFire *fire)
{
  self->effect = SP_FIRE_MODE_DEFAULT;
  self->is_thrown = !fire->volleys[0]->shot->launcher;
  for (int i = fire->length - 1; i >= 0; i--) {
    const SpShot *shot = fire->volleys[i]->shot;

    self->uses_charge |= sp_shot_charge(shot) > 0;
    if (!shot->missile && shot->mode != SP_FIRE_MODE_HEAT)
      self->effect = shot->mode;
  }
}

static double
damage_on_the_way(const SpHero *hero, int distance, double *work)
{
  SpOccasion occasion = {hero->build->situation};
  SpTargetState *state = &occasion.situation.target_state;
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  occasion.situation.distance = distance;
  if (*state == SP_TARGET_STATE_SLEEPING || *state == SP_TARGET_STATE_UNAWARE)
    *state = SP_TARGET_STATE_ALERT;

  const SpFire fire = sp_fire(&arena, hero, &occasion);
  const double damage = sp_fire_means(&arena, &fire).sum.damage;

  *work += arena.work;
  return damage;
}

static bool
target_stays_away(const SpBuild *build)
{
  const SpTargetState state = build->situation.target_state;
  const SpMonster *monster = build->target.monster;

  return monster->speed == 0 || sp_monster_is_rooted(monster) ||
         state == SP_TARGET_STATE_PARALYZED || state == SP_TARGET_STATE_TRAPPED ||
         state == SP_TARGET_STATE_FLEEING;
}

SpShooting
sp_shooting_means(const SpHero *hero)
{
  const SpOccasion occasion = {hero->build->situation};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  g_return_val_if_fail(hero->shoots, (SpShooting){0});

  const SpFire fire = sp_fire(&arena, hero, &occasion);

  if (fire.length == 0)
    return (SpShooting){0};

  const SpFireMeans means = sp_fire_means(&arena, &fire);
  const SpVolleyMeans *first = &means.volleys[0];
  const SpFormStatus status = sp_form_status(hero, hero->build->form);
  const double speed = sp_speed(hero, &status, NULL);
  const int cost = SP_ACTION_COST + fire.volleys[0]->shot->perks.cost;
  SpShooting self = {
      .fires = true,
      .values =
          {
              [SP_SHOT_FIGURE_RANGE] = fire.volleys[0]->range,
              [SP_SHOT_FIGURE_SHOTS] = means.sum.shots,
              [SP_SHOT_FIGURE_TO_HIT] = first->first_accuracy,
              [SP_SHOT_FIGURE_HIT_CHANCE] = MIN(1, first->first_hit_chance),
              [SP_SHOT_FIGURE_DAMAGE_PER_HIT] =
                  first->first_hit_chance > 0 ? first->first_loss / first->first_hit_chance : 0,
              [SP_SHOT_FIGURE_DAMAGE_PER_ATTACK] = means.sum.damage,
              [SP_SHOT_FIGURE_DAMAGE_SD] = means.damage_sd,
              [SP_SHOT_FIGURE_EFFECT_CHANCE] = means.effect_chance,
              [SP_SHOT_FIGURE_AMMO_PER_ATTACK] = means.sum.ammo,
              [SP_SHOT_FIGURE_CHARGE_PER_ATTACK] = means.sum.charge,
              [SP_SHOT_FIGURE_COST] = cost,
              [SP_SHOT_FIGURE_SPEED] = speed,
              [SP_SHOT_FIGURE_DAMAGE_PER_TURN] = speed / cost * means.sum.damage,
          },
  };

  describe_fire(&self, &fire);
  return self;
}

void
sp_shooting_add_approach(SpShooting *self, const SpHero *hero, SpTerms *terms)
{
  const int start = hero->build->situation.distance;
  double *attacks = &self->values[SP_SHOT_FIGURE_FREE_ATTACKS];
  double *damage = &self->values[SP_SHOT_FIGURE_FREE_DAMAGE];
  double each = 0;
  double work = 0;

  g_return_if_fail(self->fires);

  *attacks = *damage = 0;
  if (start > 1 && target_stays_away(hero->build)) {
    *attacks = INFINITY;
    *damage = self->values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK] > 0 ? INFINITY : 0;
    return;
  }
  for (int distance = start; distance > 1; distance--) {
    /* Your commands that start before it has left this square. */
    const double turns =
        (double)SP_ACTION_COST * (start - distance + 1) / hero->build->target.monster->speed;
    const int count =
        (int)ceil(turns * self->values[SP_SHOT_FIGURE_SPEED] / self->values[SP_SHOT_FIGURE_COST] -
                  1e-9) -
        (int)*attacks;
    const int later = count - (distance == start);

    if (later > 0 && work < APPROACH_WORK)
      each = damage_on_the_way(hero, distance, &work);
    else if (later > 0)
      self->approximate |= SP_BIT(SP_SHOT_FIGURE_FREE_DAMAGE);

    const double here =
        (distance == start ? self->values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK] : 0) + later * each;

    *attacks += count;
    *damage += here;
    sp_terms_note(terms, here,
                  ngettext("%d volley at %d squares", "%d volleys at %d squares", count), count,
                  distance);
  }
}

void
sp_shooting_add_fight(SpShooting *self, double attacks, bool is_approximate)
{
  double *values = self->values;

  if (isinf(attacks) && values[SP_SHOT_FIGURE_EFFECT_CHANCE] > 0 &&
      sp_shooting_kills_outright(self))
    attacks = 1 / values[SP_SHOT_FIGURE_EFFECT_CHANCE];
  values[SP_SHOT_FIGURE_ATTACKS_TO_KILL] = attacks;
  values[SP_SHOT_FIGURE_AMMO_TO_KILL] =
      isinf(attacks) ? INFINITY : attacks * values[SP_SHOT_FIGURE_AMMO_PER_ATTACK];
  values[SP_SHOT_FIGURE_CHARGE_TO_KILL] =
      isinf(attacks) ? INFINITY : attacks * values[SP_SHOT_FIGURE_CHARGE_PER_ATTACK];
  self->approximate |= is_approximate ? SP_SHOT_FIGURES_OF_FIGHT : 0;
}
