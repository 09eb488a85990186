/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-figures.h"
#include "rules/sp-rule-set.h"
#include "rules/sp-terms.h"

/* Where one form's figures come from. Each list sums to its figure. */
typedef struct {
  SpFigures figures;
  /* NULL for the spreads and attacks to kill, which are no sums. Empty for a figure of zero. */
  SpTerms *terms[SP_N_FIGURES];
  SpTerms *dr_terms[SP_N_BODY_PARTS];
  /* The mean accuracy of the target's first attack, which gives its chance to hit. */
  SpTerms *enemy_accuracy_terms;
} SpExplanation;

/* For @build as if @form were selected. */
SpExplanation *sp_explanation_new(const SpBuild *build, SpRuleSet rules, SpForm form);
void sp_explanation_free(SpExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpExplanation, sp_explanation_free)
