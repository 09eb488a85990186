/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-condition.h"
#include "dice/sp-dist.h"

/* A weapon's dice as data/ states them. */

typedef struct {
  SpDice main;
  SpDice bonus;
  int flat;
  bool exploding;
  int explode_bonus;
  bool lucky;
} SpWeaponDice;

typedef struct {
  SpWeaponDice small;
  SpWeaponDice large;
} SpDicePair;

typedef enum {
  SP_DICE_OP_MAIN_DICE,
  SP_DICE_OP_GROWN_MAIN_DICE,
  SP_DICE_OP_SIZED_MAIN_DICE,
  SP_DICE_OP_BONUS_DICE,
  SP_DICE_OP_GROWN_BONUS_DICE,
  SP_DICE_OP_SIZED_BONUS_DICE,
  SP_DICE_OP_ONLY_DICE,
  SP_DICE_OP_LEVEL_DIE,
  SP_DICE_OP_WEIGHT_DIE,
  SP_DICE_OP_DOUBLE_DICE,
  SP_DICE_OP_LEVEL_TO_FLAT,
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

/* One change to a weapon's dice. */
typedef struct {
  SpDiceOp op;
  SpCondition when;
  SpDice dice;
  int value;
} SpDiceChange;

typedef struct {
  const SpDiceChange *changes;
  guint length;
} SpDiceChanges;

/* Each replaces its result, if the record has the key. */
void sp_record_weapon_dice(JsonObject *owner, const char *key, SpWeaponDice *dice);
void sp_record_dice_pair(JsonObject *record, const char *key, SpDicePair *pair);
void sp_record_dice_changes(JsonObject *record, const char *key, SpDiceChanges *changes);
