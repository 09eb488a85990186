/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "optimize/outfit/sp-optimizer-options.h"

/* The items that the optimizer may put in each slot. */
typedef struct {
  const SpOptimizerOptions *options;
  /* The build with only its locked slots filled. */
  SpBuild bare;
  SpHero hero;
  /* Of SpItem, no item included. A locked slot has just what is in it. Two free fingers have the
   * same list, in which a ring stands twice if there are two of it. */
  GArray *items[SP_N_SLOTS];
  /* Locked slots that break a rule whatever else is worn. */
  SpSlotSet excused;
  /* The tags that any of the items has. */
  bool tags[SP_N_TAGS];
} SpCandidates;

/* It borrows @options. */
SpCandidates *sp_candidates_new(const SpBuildFile *file, const SpOptimizerOptions *options);
void sp_candidates_free(SpCandidates *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpCandidates, sp_candidates_free)

static inline const SpItem *
sp_candidates_item(const SpCandidates *self, SpSlot slot, guint index)
{
  return &g_array_index(self->items[slot], SpItem, index);
}

/* Whether these two places in the fingers' lists can be worn at once. */
bool sp_candidates_has_pair(const SpCandidates *self, guint left, guint right);

/* Whether @build is made of the pool's items. */
bool sp_candidates_supplies(const SpCandidates *self, const SpBuild *build);

/* Whether the game allows the gear of @hero, the excused slots aside. */
bool sp_candidates_allows(const SpCandidates *self, const SpHero *hero);

/* The properties that some item for @slot confers. */
SpPropertySet sp_candidates_properties(const SpCandidates *self, SpSlot slot);
