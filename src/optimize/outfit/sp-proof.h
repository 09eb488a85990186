/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-budget.h"
#include "optimize/outfit/sp-leaderboard.h"

/* How far a search got before its time or memory ran out. */
typedef enum {
  /* The board has the best so far, if any. */
  SP_PROOF_NONE,
  /* Each leader is the best in the goal's figure, but another may equal it and break the tie. */
  SP_PROOF_OF_VALUE,
  SP_PROOF_WHOLE,
} SpProof;

/* Finds the best outfit for each form by a damage goal, against the build's own target, and puts it
 * on @board, which must be empty. */
SpProof sp_prove_best(const SpCandidates *candidates, SpLeaderboard *board, const SpBudget *budget);
