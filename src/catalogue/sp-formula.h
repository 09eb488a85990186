/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-tags.h"
#include "catalogue/sp-vocabulary.h"
#include "dice/sp-dist.h"

/* The small formulas in which data/ states what is special about one record.
 * Lists of strings in the catalogue are interned, end with NULL and are never NULL themselves. */

/* dice + flat. */
typedef struct {
  SpDice dice;
  int flat;
} SpRoll;

/* (times x + add) / per, rounded down; 0 where per is 0. */
typedef struct {
  int times;
  int add;
  int per;
} SpRamp;

/* A further blow in the attack command, from a level; level 0 is none. */
typedef struct {
  int level;
  int accuracy;
} SpExtraBlow;

/* A weapon matches if it fits any part and is not among the exceptions. */
typedef struct {
  const char *const *items;
  const char *const *except;
  const char *material;
  SpSkill skill;
  bool has_tag;
  SpTag tag;
} SpItemMatch;

/* The ramp at @x. */
static inline int
sp_ramp_at(SpRamp ramp, int x)
{
  return ramp.per ? (ramp.times * x + ramp.add) / ramp.per : 0;
}
