/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-form-status.h"
#include "rules/sp-report.h"

/* What every suit of the matrix is made like. All zeroes gives the catalogue's own suits at +0. */
typedef struct {
  int enchantment;
  /* NULL for each suit's own. */
  const SpMaterial *material;
  /* Adds the artifact suits. */
  bool artifacts;
} SpArmorChoice;

/* One body armor, worn in place of the build's. */
typedef struct {
  SpItem item;
  /* The piece's own AC points and DR. */
  int ac;
  int dr;
  /* The AC points from dexterity that the wearer keeps. */
  int agility;
  /* The wearer's, from 0 to 3. */
  int magic_cancellation;
  /* What the armor does to each form, whatever the training. */
  SpFormObstacle obstacles[SP_N_FORMS];
  /* As in a report, but without attacks to kill. */
  SpFigures forms[SP_N_FORMS];
} SpArmorRow;

/* The row of what @wearer has on. */
SpArmorRow sp_armor_row_of(const SpBuild *wearer, SpRuleSet rules);

/* A GArray of SpArmorRow, in the catalogue's order. */
GArray *sp_armor_matrix_new(const SpBuild *build, SpReportOptions options, SpArmorChoice choice);

/* The form in effect that is best in @figure, or SP_FORM_NONE if the row has none in effect. */
SpForm sp_armor_row_best_form(const SpArmorRow *self, SpFigure figure);

/* Where a suit stands between protection and damage, in the form that deals the most. */
typedef struct {
  /* SP_FORM_NONE if no form is in effect. */
  SpForm form;
  double damage;
  double protection;
  /* No other suit is as good on both counts and better on one. */
  bool unbeaten;
} SpArmorStanding;

/* A GArray of SpArmorStanding, one for each row of @matrix. @protection is the figure that
 * stands for it. */
GArray *sp_armor_matrix_standings(const GArray *matrix, SpFigure protection);
