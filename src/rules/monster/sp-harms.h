/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-foe.h"

/* The extras and riders of a damage type, in a round or as a passive attack. */

enum {
  SP_MAX_RISKS = 6,
};

/* Where a hazard comes from: the melee round, the answer to your attack, or a special attack. */
typedef enum {
  SP_HAZARD_SOURCE_ROUND,
  SP_HAZARD_SOURCE_PASSIVE,
  SP_HAZARD_SOURCE_SPECIAL,
} SpHazardSource;
#define SP_N_HAZARD_SOURCES (SP_HAZARD_SOURCE_SPECIAL + 1)

typedef struct {
  SpHazard hazard;
  double chance;
} SpRisk;

/* Each is drawn by itself. No hazard is here twice, and some are at 0. All zeroes has none. */
typedef struct {
  SpRisk items[SP_MAX_RISKS];
  int length;
} SpRisks;

/* Adds an independent chance of @hazard, unless that is SP_HAZARD_NONE. */
void sp_risks_add(SpRisks *self, SpHazard hazard, double chance);

/* Lists them in @hazards, and adds their chances times @weight. */
void sp_risks_list(const SpRisks *self, double weight, SpHazardChances *hazards);

/* The chance that an extra or a rider acts on you. */
double sp_trigger_chance(const SpTrigger *self, const SpFoe *foe);

/* The sum of the extras, each of which takes @roll as independent. Some meet the DR of @you. */
SpDist sp_harms_damage(SpArena *arena, const SpHarms *self, const SpFoe *foe, SpDist roll,
                       const SpCombatant *you);

/* How many of the extras can deal you the attack's roll. */
int sp_harms_count_rolls(const SpHarms *self, const SpFoe *foe);
