/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-budget.h"
#include "optimize/outfit/sp-pieces.h"

/* All the suits that the candidates make, a suit being whatever is worn. Slot by slot, suits with
 * one influence are merged into a rack, which links back to the racks of the slot before. So
 * billions of suits take a few thousand racks. */

typedef struct SpRack SpRack;
typedef struct SpRackLink SpRackLink;

/* The suits of @from, each with @piece added. */
struct SpRackLink {
  SpRack *from;
  const SpPiece *piece;
  const SpRackLink *next;
};

struct SpRack {
  SpInfluence influence;
  SpRange range;
  /* NULL before the first slot. */
  const SpRackLink *links;
  /* In a graph that refines another, the rack of that one which holds these suits. */
  const SpRack *coarse;
  bool is_wanted;
};

typedef struct SpSuitGraph SpSuitGraph;

/* Leaves out suits that cannot get the properties that are asked for. With @coarse, whose lens sees
 * no more than @lens, it has only the suits on racks that are wanted there. It takes its memory
 * from
 * @bytes_left, which any thread may share. NULL if that or the budget runs out. */
SpSuitGraph *sp_suit_graph_new(const SpShares *shares, const SpLens *lens,
                               const SpSuitGraph *coarse, const SpBudget *budget,
                               gssize *bytes_left);

/* Gives the memory back. */
void sp_suit_graph_free(SpSuitGraph *self);

/* The SpRacks with every slot decided. */
const GPtrArray *sp_suit_graph_get_racks(const SpSuitGraph *self);

/* Asks for the suits of a rack in the graphs that refine its own. Not safe beside other threads. */
void sp_rack_want(SpRack *self);
