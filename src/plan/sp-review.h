/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/explain/sp-body-notes.h"
#include "rules/explain/sp-property-notes.h"

/* What the rules say of each part of a build, for whoever edits it. Text is translated and plain.
 */
typedef struct {
  /* With gear; strength as an index. */
  int attributes[SP_N_ATTRIBUTES];
  /* Why the game would not allow that part; or NULL. */
  char *attribute_problems[SP_N_ATTRIBUTES];
  char *skill_problems[SP_N_SKILLS];
  /* A form that can be learnt, a skill of what is held, shot or cast, or one that has been trained.
   */
  bool skill_matters[SP_N_SKILLS];
} SpReview;

/* Takes microseconds. */
SpReview sp_review(const SpBuild *build, SpRuleSet rules);
void sp_review_clear(SpReview *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpReview, sp_review_clear)

/* Why the game would not allow the item in @slot; or NULL. */
char *sp_review_slot(const SpBuild *build, SpRuleSet rules, SpSlot slot);

typedef struct {
  int spent;
  int earned;
} SpSkillBudget;

/* The skill slots that the build's ranks cost, and those that its level gives. */
SpSkillBudget sp_review_skill_budget(const SpBuild *build);

/* The monster's own figures, geared or not as @target is. */
int sp_target_own_ac(const SpTarget *target);
int sp_target_own_dr(const SpTarget *target);

/* The one DR that the game's status line shows for these. */
int sp_review_shown_dr(const int dr[SP_N_BODY_PARTS]);

/* A GArray of SpPropertyNote: what the character has and from where, and what it lacks. */
GArray *sp_review_properties(const SpBuild *build, SpRuleSet rules);

/* The terms that a figure of the body is the sum of. */
SpTerms *sp_review_body_terms(const SpBuild *build, SpRuleSet rules, SpBodyFigure figure);

/* What casting @spell comes to, known or not. @failure_terms may be NULL. */
SpCast sp_review_cast(const SpBuild *build, SpRuleSet rules, const SpSpell *spell,
                      SpTerms *failure_terms);

/* Whether @type would be of use in the quiver: the build's launcher fires it, or it can be thrown.
 */
bool sp_review_suits_quiver(const SpBuild *build, const SpItemType *type);
