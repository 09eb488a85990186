/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-comparison.h"

/* The build that choices are weighed against, worked out once for all of them. */
typedef struct {
  SpReportOptions options;
  SpForm form;
  SpFigures figures;
  SpBody body;
  double shooting;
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
  /* As the status line shows it. */
  int dr;
  SpBodyChange body;
  /* In the damage per turn of the ranged set-up. */
  double shooting;
} SpDelta;

/* The figures are those of @form: the build's own, unless the choice is another form's skill. */
void sp_baseline_init(SpBaseline *self, const SpBuild *build, SpReportOptions options, SpForm form);

/* Takes microseconds. */
SpDelta sp_baseline_weigh(const SpBaseline *self, const SpBuild *changed);

/* Both of these give translated text, or NULL if there is no such change, and set @verdict. */

/* "+3.2 dmg/turn, AC -2, DR +1". */
char *sp_delta_describe_figures(const SpDelta *self, SpVerdict *verdict);

/* Forms, properties, burden and spells, the costs first: "loses 5 forms, burdened, gains Niman". */
char *sp_delta_describe_effects(const SpDelta *self, SpVerdict *verdict);
