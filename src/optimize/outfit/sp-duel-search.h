/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-budget.h"
#include "optimize/outfit/sp-leaderboard.h"

/* Puts on the empty @board the outfit of each form that wins best of those that it finds. Their
 * scores are from short duels. */
void sp_search_by_duels(const SpCandidates *candidates, SpLeaderboard *board,
                        const SpBudget *budget);
