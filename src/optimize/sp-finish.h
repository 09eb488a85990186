/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/sp-search.h"

/* Each leader as an SpOutfit, the best first. A search takes any of several equal outfits, so this
 * puts back whatever of @present's gear does as well. */
GArray *sp_finish_outfits(const SpLeaderboard *board, const SpPool *pool, const SpBuild *present);
