/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-bout.h"

/* Takes one move of a living foe, and pays for it: it attacks if it can, and otherwise comes
 * nearer.
 */
void sp_bout_let_move(SpBout *self, SpBoutFoe *foe);
