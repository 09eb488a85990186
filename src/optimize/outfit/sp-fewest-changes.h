/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-candidates.h"

/* A search takes any of several equal outfits. This puts back whatever of the present gear and form
 * does as well as what @choice has. */
void sp_undo_needless_changes(SpChoice *choice, const SpCandidates *candidates);
