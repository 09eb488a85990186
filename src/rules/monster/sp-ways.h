/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-foe-blow.h"
#include "rules/monster/sp-harms.h"

/* What an attack of the target does once it has landed. */

enum {
  /* A landing is the number of long slashes that a hit has, from 0, or else a graze. */
  SP_LANDING_GRAZE = 5,
  SP_N_LANDINGS,
};

/* One way that an attack can go once it has landed. */
typedef struct {
  int landing;
  double chance;
  /* False for a failed grab, which counts as a miss. */
  bool hit;
  bool ends_round;
  SpRisks risks;
  /* The attack's roll: the Intelligence that brain eating takes. */
  SpDist roll;

  /*< private >*/
  /* NULL where none is made. */
  SpFoeBlow *blow;
  /* How many times the blow deals the attack's roll, and whether that is then raised by half. */
  int rolls_held;
  bool raised;
  /* The extras that it deals, or NULL. */
  const SpHarms *harms;
  /* The sides of the dice that it deals for each point of the roll, past any defence. */
  int sides_per_point;
  /* For SpRound: its loss at the DR last met, and the mean at each single DR met so far. */
  double mean;
  double mean_square;
  double *mean_at_dr;
} SpWay;

typedef struct {
  SpWay *items;
  int length;
} SpWays;

/* All the ways that @record can go if it has the type @damage and is made with @weapon, which may
 * be NULL. They live in @arena. */
SpWays sp_ways_of(SpArena *arena, const SpFoe *foe, const SpAttack *record,
                  const SpEquipped *weapon, const SpAttackDamage *damage);

/* The hazards that a type can inflict on anyone. */
SpHazardSet sp_damage_hazards(const SpAttackDamage *damage);

/* The hit points that you lose when it goes this way, against the DR of @you. Its mass is 1. */
SpDist sp_way_loss(SpArena *arena, const SpFoe *foe, const SpWay *way, const SpCombatant *you);

/* The same, given the DR that its blow meets. */
SpDist sp_way_loss_at(SpArena *arena, const SpFoe *foe, const SpWay *way, SpDist dr);
