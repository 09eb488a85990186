/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/upgrades/sp-upgrades.h"

/* What a player is told about an upgrade. All text is translated and plain. */
typedef struct {
  /* "Wear the +3 jumpsuit". */
  char *change;
  /* The form and style to take up with it, as a sentence; or NULL if they stay. */
  char *stance;
  /* The goal's figure afterwards, and what that gains on the baseline: "94%", "+12 points". */
  char *value;
  char *gain;
  /* What else it gives and what it costs, as sentences; or NULL. */
  char *benefits;
  char *costs;
  /* What its figures leave out and the present build's do not; or NULL. */
  char *omissions;
} SpUpgradeNotes;

/* For @upgrade, which is one of @all or their baseline, found for @present. */
SpUpgradeNotes *sp_upgrade_notes_new(const SpUpgrade *upgrade, const SpUpgrades *all,
                                     const SpBuild *present, const SpObjective *objective);
void sp_upgrade_notes_free(SpUpgradeNotes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpUpgradeNotes, sp_upgrade_notes_free)

/* A sentence on how the baseline fares, which every gain is counted from. */
char *sp_upgrades_describe_baseline(const SpUpgrades *all, const SpBuild *present,
                                    const SpObjective *objective);
