/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-bout.h"

/* Takes one action of yours, and pays for it: you attack the weakest foe next to you, or else wait
 * once and then close in. */
void sp_bout_act(SpBout *self);

/* Rolls for a counter against @foe, and makes it if you can. */
void sp_bout_try_counter(SpBout *self, SpBoutFoe *foe);
