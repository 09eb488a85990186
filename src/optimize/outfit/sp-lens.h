/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-worn.h"

/* The rules see worn gear only as an SpWorn, which a search splits in two. Its *amounts* are
 * numbers that add up, and whose effect on a figure can be bounded from their range. All the rest
 * is its *influence*, in which damage is not monotone, so that influences are only ever compared as
 * equal.
 *
 * A lens is what one search needs to see of both. Whatever it hides cannot reach that search's
 * figures, so more outfits are alike through it. */

typedef enum {
  SP_AMOUNT_AC,
  SP_AMOUNT_DODGE,
  SP_AMOUNT_DAMAGE,
  SP_AMOUNT_WEIGHT,
  /* The first of one for each body part: against the target, and against no attacker in particular.
   */
  SP_AMOUNT_DR,
  SP_AMOUNT_LISTED_DR = SP_AMOUNT_DR + SP_N_BODY_PARTS,
} SpAmountKind;
#define SP_N_AMOUNTS (SP_AMOUNT_LISTED_DR + SP_N_BODY_PARTS)

typedef guint32 SpAmountSet;

/* The amounts of all five parts, from the first. */
#define SP_AMOUNTS_BY_PART(first) ((SP_BIT(SP_N_BODY_PARTS) - 1) << (first))

/* The marks by which one piece may depend on the armor and cloak over it. */
#define SP_MARKS_OF_BODY (SP_BIT(SP_WORN_BODY_ARMOR) | SP_BIT(SP_WORN_CHEST_ARMOR))
#define SP_MARKS_OF_LAYERS (SP_MARKS_OF_BODY | SP_BIT(SP_WORN_CLOAK))

typedef struct {
  int values[SP_N_AMOUNTS];
} SpAmounts;

/* The least and the most of each amount that some outfits have. No one outfit need reach either. */
typedef struct {
  SpAmounts least;
  SpAmounts most;
} SpRange;

/* All zeroes sees nothing. It has no padding, so that it compares as bytes. */
typedef struct {
  /* The bits of an influence that it sees. The bonuses that it sees here are no amounts to it. */
  SpInfluence mask;
  /* The amounts that it sees, and those of them of which more can be worse. */
  SpAmountSet amounts;
  SpAmountSet two_edged;
} SpLens;

G_STATIC_ASSERT(sizeof(SpLens) == sizeof(SpInfluence) + 2 * sizeof(SpAmountSet));

/* What any of the candidates may bring to a punch. */
typedef struct {
  SpEffectSet effects;
  bool mercurial;
} SpFists;

/* The sum, amount by amount. */
static inline SpAmounts
sp_amounts_add(SpAmounts self, const SpAmounts *other)
{
  for (int i = 0; i < SP_N_AMOUNTS; i++)
    self.values[i] += other->values[i];
  return self;
}

/* @self with @amounts added to both its ends. */
static inline SpRange
sp_range_shift(const SpRange *self, const SpAmounts *amounts)
{
  return (SpRange){sp_amounts_add(self->least, amounts), sp_amounts_add(self->most, amounts)};
}

/* Makes @self hold @other too. */
void sp_range_widen(SpRange *self, const SpRange *other);

/* Lets @self also see what @other does. */
void sp_lens_join(SpLens *self, const SpLens *other);

/* Splits @worn into what @self sees of it. */
void sp_lens_split(const SpLens *self, const SpWorn *worn, SpInfluence *influence,
                   SpAmounts *amounts);

/* Whether, beside one influence, @amounts are never worse than @other. */
bool sp_lens_prefers(const SpLens *self, const SpAmounts *amounts, const SpAmounts *other);

/* Clears whatever @mask does not keep. */
void sp_influence_narrow(SpInfluence *self, const SpInfluence *mask);

/* For hash tables. */
guint sp_influence_hash(gconstpointer self);
gboolean sp_influence_equal(gconstpointer self, gconstpointer other);
