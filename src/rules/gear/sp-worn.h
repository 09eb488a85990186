/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-attribute-shifts.h"
#include "rules/sp-rule-set.h"

/* Worn gear summed into one value. No rule of damage dealt or taken reads the worn slots, so two
 * outfits with the same sum have the same such figures, and the optimizer can search over sums. A
 * rule that needs to know something new about worn gear adds it here. */

/* Facts that hold if any piece brings them. */
typedef enum {
  SP_WORN_BODY_ARMOR,
  SP_WORN_CHEST_ARMOR,
  SP_WORN_MEDIUM_ARMOR,
  SP_WORN_HEAVY_ARMOR,
  SP_WORN_BLOCKS_NIMAN,
  SP_WORN_HAMPERS_MONK,
  SP_WORN_HAMPERING,
  SP_WORN_CLOAK,
  SP_WORN_SHIELD,
  SP_WORN_MASK,
  SP_WORN_NO_DODGE,
  SP_WORN_CHARISMA_AGILITY,
  SP_WORN_EXPLODING_PUNCH,
  /* These three move no figure, but decide whether an outfit is legal. */
  SP_WORN_ONE_RING,
  SP_WORN_LEFT_RING,
  SP_WORN_RIGHT_RING,
} SpWornMark;

typedef guint32 SpWornMarkSet;
G_STATIC_ASSERT(SP_WORN_RIGHT_RING < 32);

/* Numbers that add up over the pieces. */
typedef enum {
  SP_BONUS_ACCURACY,
  SP_BONUS_DAMAGE,
  SP_BONUS_DODGE,
  SP_BONUS_AGILITY,
  SP_BONUS_LATE_AGILITY,
  SP_BONUS_SHIELD_CANCELLATION,
  /* What a belt adds to carrying capacity and what a shirt multiplies it by, as in SpItemVitals. */
  SP_BONUS_CARRY_SHARE,
  SP_BONUS_CARRY_FACTOR,
} SpWornBonus;
#define SP_N_WORN_BONUSES (SP_BONUS_CARRY_FACTOR + 1)

/* What armor adds to the armor layer of AC, in points, and to each part's DR. More is never worse.
 */
typedef struct {
  int ac;
  int dr[SP_N_BODY_PARTS];
} SpCover;

/* All else that worn gear does. It has no padding, so that it compares and hashes as bytes. */
typedef struct {
  /* What a punch is made with: the gloves, and each ring that may sear the target. */
  const SpItem *gloves;
  const SpItem *rings[2];
  /* The gloves and rings, if they have powers that act on a weapon's strikes. */
  const SpItem *helpers[3];
  /* What boots make of your walking speed, or NULL. */
  const SpRamp *hobble;
  SpPropertySet properties;
  SpPropertySet blocked;
  /* An SpGuardSet, as wide as leaves no padding. */
  guint64 guards;
  SpAttributeShifts attributes;
  gint16 bonuses[SP_N_WORN_BONUSES];
  SpWornMarkSet marks;
  /* The best magic cancellation of any piece but a shield. */
  gint32 cancellation;
  gint32 weight;
} SpInfluence;

G_STATIC_ASSERT(sizeof(SpInfluence) ==
                7 * sizeof(gpointer) + 2 * sizeof(SpPropertySet) + sizeof(SpAttributeShifts) +
                    sizeof(gint16) * SP_N_WORN_BONUSES + 3 * sizeof(guint32) + sizeof(guint64));

/* All zeroes is nothing worn. It borrows the items. */
typedef struct {
  SpInfluence influence;
  /* Its DR is against the target. */
  SpCover cover;
  /* The same DR against no attacker in particular. */
  int listed_dr[SP_N_BODY_PARTS];
} SpWorn;

/* What a piece's share depends on, beside the piece. */
typedef struct {
  const SpCharacter *character;
  SpScene scene;
  SpRank shield_rank;
  SpRuleSet rules;
} SpWearer;

/* The facts by which one worn piece may depend on others. */
#define SP_FACTS_OF_LAYERS                                                                         \
  (SP_BIT(SP_FACT_BODY_ARMOR) | SP_BIT(SP_FACT_CHEST_ARMOR) | SP_BIT(SP_FACT_CLOAK))

/* Adds the share of @item, worn in @slot. */
void sp_worn_add(SpWorn *self, const SpWearer *wearer, const SpItem *item, SpSlot slot);

/* The sum of a build's worn slots. */
SpWorn sp_worn_sum(const SpItem gear[SP_N_SLOTS], SpWearer wearer);

/* What these marks make true, of the facts that a condition writes as "wearing:...". */
SpFactSet sp_worn_facts(SpWornMarkSet marks);

/* The marks that @body brings as body armor. */
SpWornMarkSet sp_worn_body_marks(const SpEquipped *body, SpRuleSet rules);

/* Adds the influence of other pieces. */
void sp_influence_merge(SpInfluence *self, const SpInfluence *other);
