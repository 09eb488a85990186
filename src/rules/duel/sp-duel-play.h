/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-duel.h"

/* Plays up to @fights fights of one form on this thread, and sums them up. What it leaves in @duel
 * means nothing if cancelled. */
void sp_duel_play_fights(const SpBuild *build, SpRuleSet rules, SpForm form, bool with_specials,
                         int fights, GCancellable *cancellable, SpDuel *duel);
