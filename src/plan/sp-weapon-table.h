/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* One weapon, wielded in place of the build's. */
typedef struct {
  /* In the style that deals the most, where that beats having none. */
  SpItem item;
  /* The skill that it uses, or SP_SKILL_NONE, and the character's rank in that. */
  SpSkill skill;
  SpRank rank;
  /* Against the build's target: "1d6+1d4". */
  char *dice;
  /* In this character's hands, whatever the skill. */
  SpTraitSet traits;
  /* In the build's selected form, without attacks to kill. */
  SpFigures figures;
  /* Why the game would not allow it beside the rest of the gear, or NULL. */
  char *problem;
  /* Sentences on its effects that the figures leave out. */
  GStrv not_modelled;
} SpWeaponRow;

/* A GArray of SpWeaponRow that frees its strings: every weapon and then every artifact weapon, in
 * the catalogue's order, each at @enchantment. */
GArray *sp_weapon_table_new(const SpBuild *build, SpReportOptions options, int enchantment);
