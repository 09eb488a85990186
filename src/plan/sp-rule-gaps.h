/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* Something of one form that is not the same by the wiki's rules as by the game's. */
typedef struct {
  SpForm form;
  /* The values are then of SpForm, and there is no figure. */
  bool is_active_form;
  SpFigure figure;
  double game;
  double wiki;
  /* Following the wiki on just these gives its value, and none of them can be left out. */
  SpRuleSet causes;
  /* Those of the causes that move nothing unless another acts with them. */
  SpRuleSet joint_causes;
} SpRuleGap;

/* A GArray of SpRuleGap, by form and then figure. The rule set of @options plays no part, and
 * attacks to kill do only if it asks for fights, which is slow. NULL only if cancelled. */
GArray *sp_rule_gaps_new(const SpBuild *build, SpReportOptions options, GCancellable *cancellable);
