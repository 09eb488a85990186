/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-scene.h"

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

G_STATIC_ASSERT(SP_N_STEPS < 32);

enum {
  SP_MAX_HELPERS = 3,
};

/* Who makes a blow on whom, and with what. Either side can be either. It borrows all it points to.
 */
typedef struct {
  const SpCombatant *attacker;
  const SpCombatant *target;
  const SpSituation *situation;
  /* For the conditions of powers. Its holder is the attacker, and its foe the target. */
  SpScene scene;
  SpBlowKind kind;
  /* NULL unless it is a weapon's blow. */
  const SpEquipped *weapon;
  /* What its powers come from: the weapon, a punch's gloves, or NULL. */
  const SpEquipped *source;
  /* Gloves and rings whose worn powers act on it too; any may be NULL. */
  const SpEquipped *helpers[SP_MAX_HELPERS];
  /* It is shot or thrown, so its noise does not wake a sleeper first. */
  bool is_shot;
  /* What a shot comes from, or NULL. Its artifact's bonus, its extras and its poison act too. */
  const SpEquipped *launcher;
  /* The rings that a punch may sear with, left and right; or NULL. */
  const SpEquipped *rings[2];
  SpDamageTypeSet types;
  /* Those that are in effect, and the rank at which they act. */
  SpTraitSet traits;
  SpRank trait_rank;
  /* For powers that go by the attacker's skills. */
  int skills_at_expert;
  SpRank wand_rank;
  /* Left out, to measure what they add. */
  SpDamageStepSet without_steps;
} SpBlowContext;

/* A blow of the scene's holder on its foe, with no weapon and no damage type yet. */
SpBlowContext sp_blow_context(SpScene scene, const SpSituation *situation, SpBlowKind kind);

/* Gives the blow its weapon, with the traits that are in effect at @rank. */
void sp_context_arm(SpBlowContext *self, const SpEquipped *weapon, SpTraitSet traits, SpRank rank);

/* The multiplier on the strength bonus that the weapon and the other hand allow. */
double sp_context_grip(const SpBlowContext *self);

/* The chance that a trait acts on this blow: 0 unless it is in effect and can. */
double sp_context_trait_chance(const SpBlowContext *self, SpTrait trait);

/* Whether the blow has a weapon, and that has the tag. */
static inline bool
sp_context_has_tag(const SpBlowContext *self, SpTag tag)
{
  return sp_equipped_has_tag(self->weapon, tag);
}

/* Whether a fact of the scene holds. */
static inline bool
sp_context_is(const SpBlowContext *self, SpFact fact)
{
  return SP_HAS(self->scene.facts, fact);
}

/* Whether the blow is made with a lit saber. */
static inline bool
sp_context_has_lit_saber(const SpBlowContext *self)
{
  return self->weapon && self->weapon->lit_saber;
}

/* Whether it is made with a mercurial weapon that streams in this attacker's hands. */
static inline bool
sp_context_is_streaming(const SpBlowContext *self)
{
  return self->weapon && self->weapon->material && self->weapon->material->mercurial &&
         self->attacker->role_tags[SP_ROLE_TAG_STREAMING];
}

/* Whether a part of the damage is counted. */
static inline bool
sp_context_counts(const SpBlowContext *self, SpDamageStep step)
{
  return !SP_HAS(self->without_steps, step);
}

/* The first of the pair at skilled, the second at expert. */
static inline int
sp_context_by_rank(const SpBlowContext *self, int skilled, int expert)
{
  return self->trait_rank >= SP_RANK_EXPERT ? expert : skilled;
}
