/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-tags.h"
#include "catalogue/sp-vocabulary.h"
#include "dice/sp-dist.h"

/* The small formulas in which data/ states what is special about one record.
 * Lists of strings in the catalogue are interned, end with NULL and are never NULL themselves. */

/* dice + flat + per_enchantment times the enchantment, rounded toward zero. */
typedef struct {
  SpDice dice;
  int flat;
  double per_enchantment;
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

typedef enum {
  SP_DICE_OP_MAIN_DICE,
  SP_DICE_OP_GROWN_MAIN_DICE,
  SP_DICE_OP_SIZED_MAIN_DICE,
  SP_DICE_OP_BONUS_DICE,
  SP_DICE_OP_GROWN_BONUS_DICE,
  SP_DICE_OP_SIZED_BONUS_DICE,
  SP_DICE_OP_ONLY_DICE,
  SP_DICE_OP_LEVEL_DIE,
  SP_DICE_OP_ADD_STEPS,
  SP_DICE_OP_ADD_COUNT,
  SP_DICE_OP_SPLIT_DICE,
  SP_DICE_OP_MULTIPLY_SIDES,
  SP_DICE_OP_ADD_FLAT,
  SP_DICE_OP_ADD_GROWN_FLAT,
  SP_DICE_OP_ADD_STEPPED_FLAT,
  SP_DICE_OP_REMOVE_STEPPED_FLAT,
  SP_DICE_OP_ADD_SIDES_TO_FLAT,
  SP_DICE_OP_BLADES,
  SP_DICE_OP_MULTIPLY_BLADES,
  SP_DICE_OP_MULTIPLIER,
  SP_DICE_OP_ENCHANTMENT_TO_FLAT,
  SP_DICE_OP_ENCHANTMENT_TO_SIDES,
} SpDiceOp;

typedef enum {
  SP_DICE_CONDITION_SMALL,
  SP_DICE_CONDITION_BIG,
  SP_DICE_CONDITION_ANATOMY,
  SP_DICE_CONDITION_ALONE,
  SP_DICE_CONDITION_FOCUS_FIRE,
  SP_DICE_CONDITION_SECOND_BLADE,
  SP_DICE_CONDITION_TARGET_SABER,
  SP_DICE_CONDITION_LIFE_FED,
} SpDiceCondition;

typedef guint32 SpDiceConditionSet;

/* One change to a weapon's dice, made where all its conditions hold. */
typedef struct {
  SpDiceOp op;
  SpDiceConditionSet when;
  int level;
  SpDice dice;
  int value;
} SpDiceChange;

typedef struct {
  const SpDiceChange *changes;
  guint length;
} SpDiceChanges;

static inline int
sp_roll_flat(SpRoll roll, int enchantment)
{
  return roll.flat + (int)(roll.per_enchantment * enchantment);
}

static inline int
sp_ramp_at(SpRamp ramp, int x)
{
  return ramp.per ? (ramp.times * x + ramp.add) / ramp.per : 0;
}
