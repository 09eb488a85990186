/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-candidates.h"

/* All that armor and rings do to the figures, other than add AC points and DR. Gear with the same
 * influence differs only in its cover, where more is never worse. That is what lets the optimizer
 * drop items and merge outfits, so a rule that reads armor or rings in a new way needs its place
 * here. Damage is not monotone in any of this, so influences are only ever compared as equal. */
typedef struct {
  /* A bit for each value that an attribute is set to. */
  guint32 set[SP_N_ATTRIBUTES];
  SpPropertySet properties;
  /* Facts such as "has a shield" and "wears a mask". */
  guint32 marks;
  gint16 add[SP_N_ATTRIBUTES];
  gint16 late_add[SP_N_ATTRIBUTES];
  gint16 ring_to_hit;
  gint16 ring_damage;
  gint16 ring_ac;
  /* Which boots, if they slow you. */
  gint16 boots;
  /* For punches: which gloves, and what the ring on each finger would sear with. */
  gint32 gloves;
  gint16 fingers[2];
} SpInfluence;

/* The part of an influence that can reach a figure, for one character, weapon and stance. */
typedef struct {
  guint32 attributes;
  SpPropertySet properties;
  guint32 marks;
} SpRelevance;

/* What tells two outfits apart, for one weapon and stance. Searches with equal lenses share their
 * work, so it has no padding. */
typedef struct {
  SpRelevance offence;
  /* This also holds what makes an outfit illegal, or blocks the stance. */
  SpRelevance defence;
  /* Both, and the required properties. */
  SpRelevance whole;
  /* That, and what is worn over the shirt if it can change the shirt's influence. */
  SpRelevance before_shirt;
  SpForm stance;
  /* Better AC can lose counters, against a foe whose hug follows its hits. Then gear beats only
   * gear of its own AC. */
  gboolean exact_ac;
} SpLens;

/* @hero has the weapon and the form to search for, and wears only what is locked. */
SpLens sp_lens_new(const SpCandidates *candidates, const SpHero *hero);

/* Whether the influence of @item hangs on the body armor and cloak over it. */
bool sp_influence_varies(const SpItem *item);

/* The influence of the pool's item at @index, which @build wears in @slot. */
SpInfluence sp_influence_of(const SpCandidates *candidates, const SpBuild *build, SpSlot slot,
                            guint index, SpForm stance);

void sp_influence_merge(SpInfluence *self, const SpInfluence *other);

/* Clears whatever is not relevant. */
void sp_influence_narrow(SpInfluence *self, SpRelevance relevance);

/* For hash tables. */
guint sp_influence_hash(gconstpointer self);
gboolean sp_influence_equal(gconstpointer self, gconstpointer other);

/* Numbers influences from 0 in the order met, so that those alike under @relevance share one. */
GHashTable *sp_influence_classes_new(void);
guint sp_influence_classify(SpInfluence self, SpRelevance relevance, GHashTable *classes);
