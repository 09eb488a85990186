/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-bout.h"
#include "rules/duel/sp-duel-result.h"

typedef struct {
  double sum;
  double sum_of_squares;
} SpMoments;

/* Counts how fights have ended. All zeroes has seen none. */
typedef struct {
  int fights;
  int wins;
  int losses;
  SpMoments turns;
  SpMoments hp_lost;
  SpMoments progress;
  double regained;
  int deaths[SP_MAX_CAUSES];
  int won_at_cost[SP_DUEL_HP_BANDS];
  int won_in_turn[SP_DUEL_MAX_TURNS];
  int lost_in_turn[SP_DUEL_MAX_TURNS];
} SpDuelTally;

/* Counts the fight that @bout has just finished. */
void sp_duel_tally_add(SpDuelTally *self, const SpBout *bout);

/* Fills in @duel from at least one fight, all of them played in @bout. */
void sp_duel_tally_finish(const SpDuelTally *self, const SpBout *bout, SpDuel *duel);
