/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-search.h"

/* Each leader as an SpOutfit, the best first. A search takes any of several equal outfits, so this
 * puts back whatever of @present's gear does as well. */
GArray *sp_outfits_with_fewest_changes(const SpLeaderboard *board, const SpCandidates *candidates,
                                       const SpBuild *present);
