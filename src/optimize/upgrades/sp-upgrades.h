/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-budget.h"
#include "optimize/upgrades/sp-change.h"
#include "plan/sp-goal.h"

typedef enum {
  /* What can be done now: see sp_changes_at_hand(). */
  SP_UPGRADES_AT_HAND,
  /* What to find or wish for. Each slot has its best ordinary item and its best artifact. */
  SP_UPGRADES_TO_FIND,
} SpUpgradeScope;

typedef struct {
  SpUpgradeScope scope;
  /* Its fights are those of each final figure; see sp_objective_full_fights(). */
  SpObjective objective;
  /* No change may lose any of these. */
  SpPropertySet essential;
  /* May be NULL. */
  SpOptimizerProgress *progress;
} SpUpgradeOptions;

typedef struct {
  SpChange change;
  /* The build after it, in its best form and style, and that build's score. */
  SpBuild build;
  SpScore score;
} SpUpgrade;

typedef struct {
  /* The score of the build just as it is. */
  SpScore present;
  /* No change, but in the best form and style. Every upgrade is better than this. */
  SpUpgrade baseline;
  /* Of SpUpgrade, the best first. */
  GArray *upgrades;
} SpUpgrades;

/* Ranks single changes that add no problem to the build. For a damage goal each is worked out
 * exactly. For winning, the means and then short duels choose which changes and forms get a full
 * duel, and a change is listed only if sampling can tell it from the baseline.
 *
 * It blocks while worker threads run. NULL only if cancelled. */
SpUpgrades *sp_upgrades_new(const SpBuildFile *file, const SpUpgradeOptions *options,
                            GCancellable *cancellable);
void sp_upgrades_free(SpUpgrades *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpUpgrades, sp_upgrades_free)

/* Makes @file, which the upgrade was found for, its build. What comes off goes to the stash; false,
 * with nothing changed, if that has no room. */
bool sp_upgrade_apply(const SpUpgrade *self, SpBuildFile *file);
