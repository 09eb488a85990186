/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-gear-list.h"
#include "rules/sp-report.h"

/* One launcher or missile in place of the build's, used as deals the most damage a turn. */
typedef struct {
  /* The ranged set-up with it in use. A throw has no launcher. */
  SpItem launcher;
  SpItem offhand;
  SpItem ammo;
  /* Which of those the row is about: SP_SLOT_RANGED_WEAPON or SP_SLOT_AMMO. */
  SpSlot slot;
  SpOwnership ownership;
  /* SP_FIRE_MODE_DEFAULT where there are no modes. */
  SpFireMode mode;
  SpSkill skill;
  SpRank rank;
  /* Its means, and sp_shooting_worth(). */
  SpShooting shooting;
  double worth;
  /* Why the game would not allow it, or NULL. */
  char *problem;
  /* Sentences on what its shots would do to you, and on what the figures leave out. */
  GStrv warnings;
  GStrv not_modelled;
} SpRangedRow;

/* A GArray of SpRangedRow that frees its strings; NULL only if cancelled. It has each launcher in
 * its best mode, with the best ammunition that you own for it or else the usual kind; then each
 * missile that your launcher fires or that can be thrown. With @at_caps, every skill is taken at
 * the role's cap. */
GArray *sp_ranged_table_new(const SpBuild *build, SpReportOptions options, SpGearChoice choice,
                            bool at_caps, GCancellable *cancellable);

/* @build with the skills that the table's figures are for. */
SpBuild sp_ranged_table_build(const SpBuild *build, SpReportOptions options, bool at_caps);

/* The launcher or missile that the row is about. */
static inline const SpItem *
sp_ranged_row_item(const SpRangedRow *self)
{
  return self->slot == SP_SLOT_AMMO ? &self->ammo : &self->launcher;
}

/* Gives @build the row's set-up. */
void sp_ranged_row_apply(const SpRangedRow *self, SpBuild *build);
