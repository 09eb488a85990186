/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-duelist.h"

#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-protection.h"
#include "rules/character/sp-regeneration.h"
#include "rules/character/sp-speed.h"

G_STATIC_ASSERT((int)SP_MAX_FOES == (int)SP_ADJACENT_MAX);

/* The fight itself keeps the foes' states, so the hero meets them with none. */
static const SpHero *
hero_new(SpArena *arena, const SpBuild *build, SpRuleSet rules, int adjacent, bool flat_footed)
{
  SpBuild *copy = sp_arena_new(arena, SpBuild, 1);
  SpHero *hero = sp_arena_new(arena, SpHero, 1);

  *copy = *build;
  copy->situation.adjacent = adjacent;
  copy->situation.flat_footed = flat_footed;
  copy->situation.target_state = SP_TARGET_STATE_ALERT;
  sp_hero_init(hero, copy, rules);
  return hero;
}

static const SpHero *
find_hero(SpDuelist *self, int adjacent, bool flat_footed)
{
  const SpHero **hero = &self->heroes[adjacent][flat_footed];

  if (!*hero)
    *hero = hero_new(self->arena, self->hero->build, self->hero->rules, adjacent, flat_footed);
  return *hero;
}

static SpFormStatus
status_of(const SpDuelist *self, bool saber_off)
{
  SpFormStatus status = self->status;

  if (saber_off)
    status.active = SP_FORM_NONE;
  return status;
}

static SpPace
pace_of(const SpDuelist *self, bool saber_off)
{
  const SpFormStatus status = status_of(self, saber_off);
  const SpSpeedRoll roll = sp_speed_roll(self->hero, &status, NULL);

  return (SpPace){roll.low, roll.high - roll.low, sp_odds(roll.high_chance)};
}

SpDuelist *
sp_duelist_new(SpArena *arena, const SpBuild *build, SpRuleSet rules, SpForm form)
{
  SpDuelist *self = sp_arena_new(arena, SpDuelist, 1);
  const SpHero *hero = hero_new(arena, build, rules, 1, false);
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);

  self->arena = arena;
  self->hero = self->heroes[1][false] = hero;
  self->status = sp_form_status(hero, form);
  self->start = build->situation;
  self->max_hp = hero->you.hp;
  self->regeneration = sp_fraction(sp_hp_regeneration(hero, NULL));
  self->fatal_eaten = build->character.attributes[SP_ATTRIBUTE_INT] - SP_ATTRIBUTE_MIN;
  self->attack_cost = sp_attack_cost(hero, &self->status, 0, NULL);
  for (int saber_off = 0; saber_off <= 1; saber_off++)
    self->paces[saber_off] = pace_of(self, saber_off);
  self->counter_odds = sp_odds(sp_form_counter_chance(&self->status));
  self->counters_each_attack = sp_form_counters_each_attack(self->status.active);
  if (hero->role->defences->chill && !SP_HAS(hero->target.resists, SP_DAMAGE_TYPE_COLD))
    self->chill = (SpDice){hero->level / 3 + 1, 6};
  self->stealthy = sp_hero_has(hero, SP_PROPERTY_STEALTH);
  self->holds_lit_saber = weapon && weapon->lit_saber;
  return self;
}

const SpHero *
sp_duelist_among(SpDuelist *self, int adjacent)
{
  return find_hero(self, adjacent, false);
}

SpArmorClasses
sp_duelist_work_out_ac(SpDuelist *self, SpPosture posture)
{
  const SpFormStatus status = status_of(self, posture.saber_off);
  SpHero hero = *find_hero(self, MAX(1, posture.adjacent), posture.paralyzed);
  int *wits = &hero.attributes[SP_ATTRIBUTE_INT];

  *wits = MAX(SP_ATTRIBUTE_MIN, *wits - posture.eaten);

  const SpProtection protection = sp_protection(&hero, &status, NULL);
  const SpCombatant you = sp_protection_combatant(&hero.build->character, &protection);

  return (SpArmorClasses){(gint16)you.ac, (gint16)you.ac_past_armor, true};
}
