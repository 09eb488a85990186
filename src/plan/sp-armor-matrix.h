/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-gear-list.h"
#include "rules/character/sp-form-status.h"
#include "rules/sp-report.h"

/* One body armor, worn in place of the build's. */
typedef struct {
  SpItem item;
  SpOwnership ownership;
  /* The piece's own AC points and DR. */
  int ac;
  int dr;
  /* The AC points from dexterity that the wearer keeps. */
  int agility;
  /* The wearer's, from 0 to 3. */
  int magic_cancellation;
  /* What it does to properties, weight, burden and spells, against wearing no suit. */
  SpBodyChange effect;
  /* What the armor does to each form, whatever the training. */
  SpFormObstacle obstacles[SP_N_FORMS];
  /* As in a report, but without attacks to kill. */
  SpFigures forms[SP_N_FORMS];
} SpArmorRow;

/* The row of what @wearer has on. */
SpArmorRow sp_armor_row_of(const SpBuild *wearer, SpRuleSet rules);

/* A GArray of SpArmorRow, in the order of sp_gear_list_new(). NULL only if cancelled. */
GArray *sp_armor_matrix_new(const SpBuild *build, SpReportOptions options, SpGearChoice choice,
                            GCancellable *cancellable);

/* The form in effect that is best in @figure, or SP_FORM_NONE if the row has none in effect. */
SpForm sp_armor_row_best_form(const SpArmorRow *self, SpFigure figure);

/* What it does to properties, burden and spells if @wearer changes into @suit. */
SpBodyChange sp_armor_weigh_change(const SpBuild *wearer, const SpItem *suit, SpRuleSet rules);

/* Sentences on the problems and the effects left out that come with the suit that @wearer has on,
 * or NULL if it brings none. */
char *sp_armor_describe_caveats(const SpBuild *wearer, SpRuleSet rules);
