/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* The build that choices are weighed against, worked out once for all of them. */
typedef struct {
  SpReportOptions options;
  SpForm form;
  SpFigures figures;
  SpFormSet forms_in_effect;
} SpBaseline;

/* What a changed copy of a build gains or loses. */
typedef struct {
  double damage_per_turn;
  /* Negative is better. */
  double ac;
  /* Of all eight, each taken as selected. */
  SpFormSet forms_lost;
  SpFormSet forms_gained;
} SpDelta;

/* The figures are those of @form: the build's own, unless the choice is another form's skill. */
void sp_baseline_init(SpBaseline *self, const SpBuild *build, SpReportOptions options, SpForm form);

/* Takes microseconds. */
SpDelta sp_baseline_weigh(const SpBaseline *self, const SpBuild *changed);

/* "loses Shien and Juyo", "loses 5 forms, gains Niman", or NULL if the forms stay. Translated. */
char *sp_delta_describe_forms(const SpDelta *self);

/* "+3.2 damage a turn, AC -2, loses Niman", or "no change". Translated. */
char *sp_delta_describe(const SpDelta *self);
