/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-condition.h"
#include "dice/sp-dist.h"

/* What is special about an item is a list of powers: an effect, an amount and a condition. */

/* Named for mechanisms, never for an item. data/README.md says what each does with its amount. */
typedef enum {
  /* On each strike. */
  SP_EFFECT_EXTRA,
  SP_EFFECT_PICK,
  SP_EFFECT_DRAIN,
  SP_EFFECT_KILL,
  SP_EFFECT_BLAST,
  SP_EFFECT_MERCY,
  SP_EFFECT_MAGICBANE,
  SP_EFFECT_VORPAL,
  SP_EFFECT_BOLT,
  SP_EFFECT_CANCEL,
  SP_EFFECT_BLIND,
  SP_EFFECT_STUDY,
  SP_EFFECT_POISON,
  SP_EFFECT_SEAR,
  SP_EFFECT_SEAR_INSTEAD,
  SP_EFFECT_REPEAT_SEARING,
  SP_EFFECT_SCALE_LOSS,
  /* On the blow. */
  SP_EFFECT_ACCURACY,
  SP_EFFECT_HOLY_ACCURACY,
  SP_EFFECT_DAMAGE,
  SP_EFFECT_FADE,
  SP_EFFECT_PUNCH,
  SP_EFFECT_SECOND_PUNCH,
  SP_EFFECT_GRIP,
  SP_EFFECT_SNEAK_DICE,
  SP_EFFECT_SNEAK_SIZE,
  SP_EFFECT_STAGGER,
  SP_EFFECT_SHATTER,
  SP_EFFECT_SHATTER_BY_SKILL,
  SP_EFFECT_BLEED_RATE,
  SP_EFFECT_EXTRA_STRIKES,
  SP_EFFECT_EXTRA_ENDS,
  SP_EFFECT_LEADING_BLOW,
  SP_EFFECT_COUNTER,
  /* On whoever holds or wears it. */
  SP_EFFECT_ATTRIBUTE,
  SP_EFFECT_AGILITY,
  SP_EFFECT_DODGE,
  SP_EFFECT_ARMOR_AC,
  SP_EFFECT_PARRY,
  SP_EFFECT_ARMOR_DR,
  SP_EFFECT_DR_ELSEWHERE,
  SP_EFFECT_MAGIC_DR,
  SP_EFFECT_WARD,
  SP_EFFECT_MAGIC_CANCELLATION,
  SP_EFFECT_SPEED,
  SP_EFFECT_FAST,
} SpEffect;
#define SP_N_EFFECTS (SP_EFFECT_FAST + 1)

typedef guint64 SpEffectSet;
G_STATIC_ASSERT(SP_N_EFFECTS <= 64);
#define SP_EFFECT_BIT(effect) (G_GUINT64_CONSTANT(1) << (effect))

/* How a vorpal power cuts. */
typedef enum {
  SP_CUT_BY_DAMAGE_TYPE,
  SP_CUT_BEHEAD,
  SP_CUT_BISECT,
  SP_CUT_PIERCE,
  SP_CUT_SMASH,
} SpCut;

/* What lets the target shrug a power off. */
typedef enum {
  SP_SAVE_NONE,
  SP_SAVE_WEAPON,
  SP_SAVE_SPELL,
} SpSave;

/* How many of a saber's main dice an extra rolls. */
typedef enum {
  SP_SABER_DICE_NONE,
  SP_SABER_DICE_ONE,
  SP_SABER_DICE_ALL,
} SpSaberDice;

/* A share of the number that an effect works on, such as a strike's base damage: that number, but
 * at least 1 if @at_least_one, times @over / @under. All zeroes is no share. */
typedef struct {
  int over;
  int under;
  bool at_least_one;
  bool rounds_up;
} SpShare;

/* times * (share + dice + flat + per_enchantment * (enchantment + enchantment_offset)), with each
 * fraction rounded toward zero. */
typedef struct {
  int times;
  SpShare share;
  SpDice dice;
  int flat;
  double per_enchantment;
  int enchantment_offset;
  int sides_per_enchantment;
  SpSaberDice saber_dice;
  /* For each skill at Expert after the first. */
  int per_mastery;
} SpAmount;

typedef struct SpPowerOption SpPowerOption;

typedef struct {
  SpEffect effect;
  SpAmount amount;
  SpCondition when;
  double chance;

  /* Each of the rest serves one or two effects. */
  bool reducible;
  /* Not even what scales the unreducible extras touches it. */
  bool apart;
  bool surges;
  SpSave save;
  SpDamageType type;
  const SpPowerOption *options;
  guint n_options;
  /* What replaces the dice, and lowers the d20, where the artifact does not apply. */
  SpDice resisted_dice;
  int resisted_shift;
  /* It is added after the limit or floor of its sum. */
  bool late;
  SpCut cut;
  SpHate hate;
  SpAttribute attribute;
  SpBodyPartSet covers;
  /* A poison's damage one time in ten, and whether it is halved. */
  int deadly;
  bool halved;
} SpPower;

typedef struct {
  const SpPower *items;
  guint length;
  /* The effects that any of them has. */
  SpEffectSet effects;
} SpPowers;

/* One of the things that a pick can draw. */
struct SpPowerOption {
  int weight;
  SpPowers powers;
};

/* Adds the powers that a record lists under @key to @powers. */
void sp_record_powers(JsonObject *record, const char *key, SpPowers *powers);

/* Whether any of them has the effect, whatever its condition. */
static inline bool
sp_powers_have(const SpPowers *self, SpEffect effect)
{
  return (self->effects & SP_EFFECT_BIT(effect)) != 0;
}

/* The share of @value. */
static inline int
sp_share_of(SpShare self, int value)
{
  if (self.under == 0)
    return 0;
  return ((self.at_least_one ? MAX(1, value) : value) * self.over +
          (self.rounds_up ? self.under - 1 : 0)) /
         self.under;
}
