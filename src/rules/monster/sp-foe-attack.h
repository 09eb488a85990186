/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-ways.h"

/* One attack of the target. Your AC decides how it lands, and each landing can go several ways; so
 * the chance of a way is odds[way->landing] * way->chance, and what is left over is a miss. */

enum {
  /* What each repeat of an attack takes off its accuracy. */
  SP_REPEAT_PENALTY = 4,
};

/* When an attack is made, and whether it is rolled for. */
typedef enum {
  SP_AIM_ROLLED,
  SP_AIM_SURE,
  /* It is made, and lands, if the last two results were hits. Otherwise it leaves no result. */
  SP_AIM_AFTER_TWO_HITS,
  /* A shield or a two-handed weapon has taken the hand, so its result is a miss. */
  SP_AIM_HAND_TAKEN,
} SpAim;

typedef struct {
  const SpFoe *foe;
  /* It has the type, the dice and whether it repeats. */
  const SpAttack *record;
  /* NULL if it is made with none. */
  const SpEquipped *weapon;
  SpAim aim;
  /* In squares. */
  int reach;
  /* Whether it can be countered: in the steady rate, and in a duel. */
  bool contact;
  bool contact_in_duel;
  /* Whether it meets your dodge AC. */
  bool past_armor;
  /* After a miss or nothing, and after a hit. Most attacks have the same list twice. */
  SpWays ways[2];
  /* Those that it has, whether or not you are safe from them. */
  SpHazardSet hazards;

  /*< private >*/
  int accuracy;
  /* For a weapon that can graze or slash; else NULL. */
  const SpBlow *margins;
} SpFoeAttack;

/* Works out one of the foe's attacks, in @arena. */
SpFoeAttack sp_foe_attack(SpArena *arena, const SpFoe *foe, const SpAttack *record);

/* The chance of each landing on the AC of @you, with @accuracy added, if the attack is made. */
void sp_foe_attack_odds(const SpFoeAttack *self, const SpCombatant *you, int accuracy,
                        double odds[SP_N_LANDINGS]);

/* Terms that sum to its mean accuracy; none if it is not rolled for. */
void sp_foe_attack_explain_accuracy(const SpFoeAttack *self, const SpCombatant *you,
                                    SpTerms *terms);
