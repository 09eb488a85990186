/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-budget.h"
#include "optimize/outfit/sp-leaderboard.h"

/* For each form, changes one slot at a time for as long as that helps by sp_trial_compare() and the
 * board's goal. It starts from the board's leader, or else from the present outfit, and leaves the
 * best that it finds there. It proves nothing, but always has an answer soon. */
void sp_climb(const SpCandidates *candidates, SpLeaderboard *board, const SpBudget *budget);
