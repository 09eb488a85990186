/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* What stands beside a form's figures in a table. Text is translated and plain. */
typedef struct {
  SpRank rank;
  /* Why it is not in effect, or NULL if it is. */
  char *obstacle;
  /* What its bonus waits for, or NULL. */
  char *remark;
} SpFormSummary;

/* @build is the one that the figures are for, as a report has it. */
SpFormSummary sp_form_summary(const SpBuild *build, SpRuleSet rules, SpForm form);
void sp_form_summary_clear(SpFormSummary *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpFormSummary, sp_form_summary_clear)

/* Sentences on what the form does for this character beside its figures. */
GStrv sp_form_summary_list_effects(const SpBuild *build, SpRuleSet rules, SpForm form);

/* Whether this role and race can learn any form. */
bool sp_build_can_learn_forms(const SpBuild *build);

/* Whether the forms would be eight identical rows, so that one can stand for the weapon. */
bool sp_build_has_no_saber(const SpBuild *build);
