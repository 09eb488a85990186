/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-draw.h"
#include "rules/character/sp-form-status.h"

enum {
  SP_MAX_FOES = 8,
  /* No attribute is higher, so no more Intelligence can be eaten. */
  SP_MAX_EATEN = 25,
};

/* The movement points of one turn: @least, and @burst more with some odds. */
typedef struct {
  int least;
  int burst;
  SpOdds burst_odds;
} SpPace;

/* What a fight can change about your defence. */
typedef struct {
  int adjacent;
  int eaten;
  bool paralyzed;
  bool saber_off;
} SpPosture;

typedef struct {
  gint16 full;
  gint16 dodge;
  bool known;
} SpArmorClasses;

/* You in one form, as every fight of a duel starts you. */
typedef struct {
  /* Against one alert foe that does not hold you. */
  const SpHero *hero;
  SpFormStatus status;
  /* As the build states it. */
  SpSituation start;
  int max_hp;
  SpFraction regeneration;
  /* The Intelligence that you die of losing. */
  int fatal_eaten;
  int attack_cost;
  /* With the saber as stated, and switched off. */
  SpPace paces[2];
  SpOdds counter_odds;
  /* Otherwise you roll once after each round. */
  bool counters_each_attack;
  /* What your skin does to a foe that hits you; often no dice. */
  SpDice chill;
  bool stealthy;
  bool holds_lit_saber;

  /*< private >*/
  SpArena *arena;
  const SpHero *heroes[SP_MAX_FOES + 1][2];
  SpArmorClasses acs[2][2][SP_MAX_FOES + 1][SP_MAX_EATEN + 1];
} SpDuelist;

/* It lives in @arena, and borrows nothing else. */
SpDuelist *sp_duelist_new(SpArena *arena, const SpBuild *build, SpRuleSet rules, SpForm form);

/* The hero with that many foes next to it, from 1. */
const SpHero *sp_duelist_among(SpDuelist *self, int adjacent);

/* Works out what sp_duelist_ac() then remembers. */
SpArmorClasses sp_duelist_work_out_ac(SpDuelist *self, SpPosture posture);

/* Your full AC and your dodge AC. */
static inline SpArmorClasses
sp_duelist_ac(SpDuelist *self, SpPosture posture)
{
  SpArmorClasses *ac =
      &self->acs[posture.saber_off][posture.paralyzed][posture.adjacent][posture.eaten];

  if (G_UNLIKELY(!ac->known))
    *ac = sp_duelist_work_out_ac(self, posture);
  return *ac;
}
