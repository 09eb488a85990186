/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-lens.h"
#include "rules/character/sp-armor.h"

#include <gio/gio.h>

static inline SpCover
sp_cover_add(SpCover self, SpCover other)
{
  self.ac += other.ac;
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    self.dr[part] += other.dr[part];
  return self;
}

/* A piece for each armor slot, as its place in the pool, and what they add up to. */
typedef struct {
  SpCover cover;
  guint16 pieces[SP_N_SLOTS];
} SpSuit;

void sp_suit_wear(const SpSuit *self, const SpCandidates *candidates, SpBuild *build);

/* The least and the most that some suits give. No one suit need reach either. */
typedef struct {
  SpCover most;
  int least_ac;
} SpCoverRange;

typedef struct SpRackLink SpRackLink;

/* Every suit that has one influence. */
typedef struct {
  SpInfluence influence;
  SpCoverRange range;
  /* Any one of them, to stand for the rest where cover does not count. */
  SpSuit sample;
  /* Racks of one class differ in nothing that the offence, or the defence, reads. */
  guint offence_class;
  guint defence_class;

  /*< private >*/
  SpRackLink *links;
  GArray *best_suits;
} SpRack;

/* The SpSuits of a rack that no other beats. They are found when first asked for, on any thread. */
const GArray *sp_rack_get_best_suits(SpRack *self, bool exact_ac);

/* All the suits that a pool makes, on racks. Each slot's racks link back to those of the slot
 * before, so billions of suits take a few thousand racks. */
typedef struct {
  SpLens lens;
  /* Of SpRack, with every slot decided. */
  GPtrArray *racks;
  guint n_offence_classes;
  /* An SpCoverRange for each defence class. */
  GArray *defence_ranges;

  /*< private >*/
  GPtrArray *all_racks;
  SpArena arena;
} SpSuitGraph;

/* Leaves out suits that no weapon and rings could bring up to the required properties. It has no
 * racks if cancelled. */
SpSuitGraph *sp_suit_graph_new(const SpCandidates *candidates, const SpLens *lens,
                               GCancellable *cancellable);
void sp_suit_graph_free(SpSuitGraph *self);
