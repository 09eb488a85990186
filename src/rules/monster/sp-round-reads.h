/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-round.h"

/* What the mean loss to a monster's round, and the counters that it allows, can depend on, beside
 * your AC and DR. It is found from the same data as they are. */
typedef struct {
  SpGuards guards;
  bool cancellation;
  /* A hit can end the round or soften the next attack, so a better AC can cost hit points. */
  bool hits_can_help;
} SpRoundReads;

/* What the monster's round reads, whatever it holds. */
SpRoundReads sp_round_reads(const SpMonster *monster);

/* The guards that any of its attacks reads, for damage or for a hazard. */
SpGuards sp_monster_reads(const SpMonster *monster);
