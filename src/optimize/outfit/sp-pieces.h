/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-candidates.h"
#include "optimize/outfit/sp-lens.h"

/* What the candidates for a worn slot add to an outfit. The two rings are taken as one piece. */

enum {
  /* The ways to be covered: no body armor, some, or some on the chest; with a cloak or without. */
  SP_N_LAYERINGS = 6,
};

/* The marks of one of those ways. */
SpWornMarkSet sp_layering_marks(int layering);

/* Every candidate's SpWorn, worked out once for a whole run. */
typedef struct {
  const SpCandidates *candidates;
  /* By slot and layering, an SpWorn for each candidate. Layerings share an array where alike. */
  GArray *shares[SP_N_SLOTS][SP_N_LAYERINGS];
  /* All the marks that any of them has, and whether any boots hobble. */
  SpWornMarkSet marks;
  bool hobbles;
  SpFists fists;
} SpShares;

/* It borrows @candidates. */
SpShares *sp_shares_new(const SpCandidates *candidates);
void sp_shares_free(SpShares *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpShares, sp_shares_free)

/* Whether @lens sees any candidate change with the layers over it. */
bool sp_shares_vary(const SpShares *self, const SpLens *lens);

typedef struct {
  SpInfluence influence;
  SpAmounts amounts;
  SpSlot slot;
  guint16 place;
  /* With the left ring's slot, the place of the right ring. */
  guint16 right_place;
} SpPiece;

/* The SpPieces for @slot through @lens, without those that another is as good as. The left ring's
 * slot gives the pairs of rings, or NULL if there are too many to hold. */
GArray *sp_pieces_new(const SpShares *shares, const SpLens *lens, SpSlot slot, int layering);

/* Puts @self into @choice. */
void sp_piece_choose(const SpPiece *self, SpChoice *choice);
