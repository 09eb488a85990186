/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-foe-attack.h"

/* The target's melee attacks, taken in order. A round is made once and then meets any AC and DR.
 * It keeps what it has worked out in its arena, so it belongs to one thread. */

typedef struct {
  SpArena *arena;
  const SpFoe *foe;
  SpFoeAttack attacks[SP_MAX_ATTACKS];
  int n_attacks;
  SpHazardSet hazards;

  /*< private >*/
  /* Whether the ways have their mean and mean square, and the DR that those were worked out for. */
  bool has_moments;
  int dr[SP_N_BODY_PARTS];
} SpRound;

/* One attack's part in a round. */
typedef struct {
  /* The chance that it is made, and that it then lands in full. */
  double made;
  double hit_chance;
  /* Mean landings, grazes and repeats included, and the hit points that they take together. */
  double hits;
  double damage;
} SpAttackShare;

typedef struct {
  double damage;
  /* Of the first attack that is made. */
  double hit_chance;
  /* The attacks that touch you, and so can be countered. */
  double contacts;
  double int_loss;
  SpAttackShare attacks[SP_MAX_ATTACKS];
} SpRoundMeans;

/* The round lives in @arena, as @foe must. */
SpRound *sp_round_new(SpArena *arena, const SpFoe *foe);

/* The means against the AC and DR of @you. It is fastest for a caller that tries many suits. */
SpRoundMeans sp_round_means(SpRound *self, const SpCombatant *you);

/* The same, with the standard deviation of the loss and the chance of each hazard at least once. */
SpRoundMeans sp_round_resolve(SpRound *self, const SpCombatant *you, double *sd,
                              SpHazardChances *hazards);

/* The hazards alone, which takes less work. */
void sp_round_hazards(const SpRound *self, const SpCombatant *you, SpHazardChances *hazards);

/* The hit points that one round takes, in @arena. */
SpDist sp_round_loss(SpRound *self, SpArena *arena, const SpCombatant *you);

/* The first attack that is made whatever came before, or NULL. */
const SpFoeAttack *sp_round_first(const SpRound *self);

/* The rolls for a counter that one round gives in a form, which may be SP_FORM_NONE. */
double sp_round_counter_rolls(const SpRoundMeans *means, SpForm active);

/* The rounds that the adjacent monsters have in a turn, together. */
double sp_rounds_per_turn(const SpBuild *build);
