/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/duel/sp-duel-result.h"
#include "rules/sp-rule-set.h"

#include <gio/gio.h>

/* Plays up to @fights fights of one form on this thread, and sums them up. What it leaves in @duel
 * means nothing if cancelled. */
void sp_duel_play_fights(const SpBuild *build, SpRuleSet rules, SpForm form, bool with_specials,
                         int fights, GCancellable *cancellable, SpDuel *duel);
