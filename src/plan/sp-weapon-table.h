/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-gear-list.h"
#include "rules/sp-report.h"

/* One weapon, wielded in place of the build's, and used as deals the most damage a turn. */
typedef struct {
  /* In its best style, lit, and with both blades if that is better and allowed. */
  SpItem item;
  SpOwnership ownership;
  /* The form to select: the best one for a lightsaber, or else the build's own. */
  SpForm form;
  /* Whether the build's shield or second weapon has to go for it, as the figures assume. */
  bool takes_other_hand;
  /* The skill that it uses, or SP_SKILL_NONE, and the character's rank in that. */
  SpSkill skill;
  SpRank rank;
  /* Against the build's target: "1d6+1d4". */
  char *dice;
  /* In this character's hands, whatever the skill. */
  SpTraitSet traits;
  /* In that form, without attacks to kill. */
  SpFigures figures;
  /* Why the game would not allow it beside the rest of the gear, or NULL. */
  char *problem;
  /* Sentences on its effects that the figures leave out. */
  GStrv not_modelled;
} SpWeaponRow;

/* A GArray of SpWeaponRow that frees its strings, in the order of sp_gear_list_new(). NULL only if
 * cancelled.
 *
 * With @at_caps, every skill is taken at the role's cap. Otherwise, if @options has a rank for the
 * forms, each weapon's skill is taken at that rank too, as far as the role's cap allows. */
GArray *sp_weapon_table_new(const SpBuild *build, SpReportOptions options, SpGearChoice choice,
                            bool at_caps, GCancellable *cancellable);

/* Gives @build the row's weapon, used as the row says. */
void sp_weapon_row_apply(const SpWeaponRow *self, SpBuild *build);
