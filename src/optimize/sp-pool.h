/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "optimize/sp-optimizer-options.h"

/* The items that the optimizer may put in each slot. */
typedef struct {
  const SpOptimizerOptions *options;
  /* The build with only its locked slots filled. */
  SpBuild bare;
  /* Of SpItem, no item included. A locked slot has just what is in it. Two free fingers have the
   * same list, in which a ring stands twice if there are two of it. */
  GArray *items[SP_N_SLOTS];
  /* Locked slots that break a rule whatever else is worn. */
  SpSlotSet excused;
  /* The tags that any of the items has. */
  bool tags[SP_N_TAGS];
} SpPool;

/* It borrows @options. */
SpPool *sp_pool_new(const SpBuildFile *file, const SpOptimizerOptions *options);
void sp_pool_free(SpPool *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpPool, sp_pool_free)

static inline const SpItem *
sp_pool_item(const SpPool *self, SpSlot slot, guint index)
{
  return &g_array_index(self->items[slot], SpItem, index);
}

/* Whether these two places in the fingers' lists can be worn at once. */
bool sp_pool_has_pair(const SpPool *self, guint left, guint right);

/* Whether @build is made of the pool's items. */
bool sp_pool_supplies(const SpPool *self, const SpBuild *build);

/* Whether the game allows the gear of @hero, the excused slots aside. */
bool sp_pool_allows(const SpPool *self, const SpHero *hero);

/* The properties that some item for @slot confers. */
SpPropertySet sp_pool_properties(const SpPool *self, SpSlot slot);
