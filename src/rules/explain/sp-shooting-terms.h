/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-rule-set.h"
#include "rules/sp-shot-figures.h"
#include "rules/sp-terms.h"

/* Where the figures of a fire command come from. Each list sums to its figure. */
typedef struct {
  /* Without what it takes to kill. */
  SpShooting shooting;
  /* NULL for a figure that is no sum or has no limit, and empty for one that is zero. */
  SpTerms *terms[SP_N_SHOT_FIGURES];
} SpShootingTerms;

/* NULL if the build shoots nothing. */
SpShootingTerms *sp_shooting_terms_new(const SpBuild *build, SpRuleSet rules);
void sp_shooting_terms_free(SpShootingTerms *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpShootingTerms, sp_shooting_terms_free)
