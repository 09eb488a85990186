/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* What stands beside a form's figures in a table. Text is translated and plain. */
typedef struct {
  /* The rank that sets its figures, which the weapon's skill may hold below the form's own. */
  SpRank rank;
  /* What holds it back: why it is not in effect, or why it does worse than its training promises.
   * Or NULL. */
  char *warning;
  /* What its bonus waits for, and what it would then deal. Or NULL. */
  char *condition;
} SpFormSummary;

/* Sums up @form as it is in @report. */
SpFormSummary sp_form_summary(const SpReport *report, SpForm form);
void sp_form_summary_clear(SpFormSummary *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpFormSummary, sp_form_summary_clear)

/* Why @form is not in effect for @build, or NULL if it is. */
char *sp_form_summary_describe_obstacle(const SpBuild *build, SpRuleSet rules, SpForm form);

/* Sentences on what the form does for this character beside its figures. */
GStrv sp_form_summary_list_effects(const SpBuild *build, SpRuleSet rules, SpForm form);

/* The forms that this character can learn, and whether there are any. */
SpFormSet sp_build_learnable_forms(const SpBuild *build, SpRuleSet rules);
bool sp_build_can_learn_forms(const SpBuild *build);

/* Whether the forms would be eight identical rows, so that one can stand for the weapon. */
bool sp_build_has_no_saber(const SpBuild *build);
