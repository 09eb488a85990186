/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-form-status.h"

typedef enum {
  SP_BLOW_WEAPON,
  SP_BLOW_PUNCH,
  SP_BLOW_BITE,
  SP_BLOW_TOUCH,
} SpBlowKind;

/* The parts of a blow's damage, in the order in which a breakdown adds them. */
typedef enum {
  SP_STEP_DICE,
  SP_STEP_FORM_DICE,
  SP_STEP_ENCHANTMENT,
  SP_STEP_BANE,
  SP_STEP_EROSION,
  SP_STEP_STUDY,
  SP_STEP_RINGS,
  SP_STEP_ATTRIBUTES,
  SP_STEP_SKILL,
  SP_STEP_FORM_SKILL,
  SP_STEP_SNEAK,
  SP_STEP_JOUST,
  SP_STEP_EXTRAS,
  SP_STEP_STRIKES,
  SP_STEP_DR,
  SP_STEP_RESISTANCE,
  SP_STEP_SEARING,
  SP_STEP_POISON,
} SpDamageStep;
#define SP_N_STEPS (SP_STEP_POISON + 1)

typedef guint32 SpDamageStepSet;

/* When and how a blow is made. */
typedef struct {
  SpSituation situation;
  /* A turn of a fight after the first: the blow follows the line of the last, and the target is
   * taken to be hurt already. */
  bool later_turn;
  bool counter;
  /* Left out, to measure what they add. */
  SpDamageStepSet without_steps;
  SpTraitSet without_traits;
} SpOccasion;

/* What a blow is made with, and the facts about that which several rules ask for. */
typedef struct {
  const SpHero *hero;
  const SpFormStatus *status;
  const SpOccasion *occasion;
  const SpMonster *target;
  SpBlowKind kind;
  SpSlot hand;
  /* Both NULL unless it is a weapon's blow. */
  const SpItem *weapon;
  const SpItemType *type;
  /* What its powers come from: the weapon, a punch's gloves, or NULL. */
  const SpItem *source;
  /* In the main hand with no second weapon. */
  bool alone;
  bool lit_saber;
  bool unlit_saber;
  bool phases;
  SpDamageTypeSet types;
  SpTraitSet traits;
  SpRank trait_rank;
} SpBlowContext;

/* It borrows all that it is given. */
SpBlowContext sp_blow_context(const SpHero *hero, const SpFormStatus *status,
                              const SpOccasion *occasion, SpBlowKind kind, SpSlot hand);

/* The multiplier on the strength bonus. */
double sp_context_grip(const SpBlowContext *self);

/* The chance that a trait acts on this blow: 0 unless it is in effect and can. */
double sp_context_trait_chance(const SpBlowContext *self, SpTrait trait);

static inline bool
sp_context_has_tag(const SpBlowContext *self, SpTag tag)
{
  return self->type && self->type->tags[tag];
}

static inline bool
sp_context_counts(const SpBlowContext *self, SpDamageStep step)
{
  return !SP_HAS(self->occasion->without_steps, step);
}

/* The first of the pair at skilled, the second at expert. */
static inline int
sp_context_by_rank(const SpBlowContext *self, int skilled, int expert)
{
  return self->trait_rank >= SP_RANK_EXPERT ? expert : skilled;
}
