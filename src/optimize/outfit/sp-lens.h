/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-candidates.h"
#include "rules/character/sp-form-status.h"

/* The rules see worn gear only as an SpWorn. Gear with the same influence differs only in its
 * cover, where more is never worse: that is what lets the optimizer drop items and merge outfits.
 * Damage is not monotone in an influence, so influences are only ever compared as equal.
 *
 * A lens holds masks, which clear the parts of an influence that cannot reach a figure of this
 * search, so that more outfits are equal. Every bit counts unless it is masked, and a test changes
 * each masked one and sees no figure move. */

/* For one weapon and stance. Searches with equal lenses share their work, so it has no padding. */
typedef struct {
  SpInfluence offence;
  /* This also keeps what makes an outfit illegal, or blocks the stance. */
  SpInfluence defence;
  /* Both, and the required properties. */
  SpInfluence whole;
  /* That, and the outer layers, while a piece that depends on them is still to be put on. */
  SpInfluence before_inner_layers;
  SpForm stance;
  /* Better AC can lose counters, against a foe whose hug follows its hits, or hit points, against
   * one whose hit ends its round. Then gear beats only gear of its own AC. */
  gboolean exact_ac;
} SpLens;

/* @hero has the weapon to search for, and wears only what is locked. */
SpLens sp_lens_new(const SpCandidates *candidates, const SpHero *hero, SpForm form);

/* Whether the influence of @item hangs on the body armor and cloak over it. */
bool sp_influence_varies(const SpItem *item);

/* Clears whatever @mask does not keep. */
void sp_influence_narrow(SpInfluence *self, const SpInfluence *mask);

/* For hash tables. */
guint sp_influence_hash(gconstpointer self);
gboolean sp_influence_equal(gconstpointer self, gconstpointer other);

/* Numbers influences from 0 in the order met, so that those alike under @mask share one. */
GHashTable *sp_influence_classes_new(void);
guint sp_influence_classify(SpInfluence self, const SpInfluence *mask, GHashTable *classes);
