/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/skills/sp-schedule.h"
#include "rules/duel/sp-duel.h"

/* Skill advice that looks ahead: which forms to take how far with the slots of a level. One advance
 * at a time misleads, since most forms are poor at Basic. So each is judged by duels at the highest
 * rank that the slots reach. */

enum {
  /* A lone target is also fought in a crowd of this many, and one in a crowd also alone. */
  SP_OUTLOOK_CROWD = 4,
  SP_OUTLOOK_MAX_PICKS = 3,
  SP_OUTLOOK_MAX_TRIALS = 64,
};

/* One fight, in the build's own situation but for the number of foes. */
typedef struct {
  SpTarget target;
  int adjacent;
} SpOutlookTrial;

/* Bits by a trial's place. */
typedef guint64 SpTrialSet;

/* One form, taken as far as the slots go. */
typedef struct {
  SpForm form;
  /* The rank that it then fights at, which the saber's skill limits too. */
  SpRank rank;
  /* The further slots that it takes, with the saber's skill and Shii-Cho. */
  int cost;
  SpRank skills[SP_N_SKILLS];
  /* Its four estimates are means over the judged trials, and it has no causes and no spread. */
  SpDuel duel;
  /* For one of the picks: the trials in which it is the form to use. */
  SpTrialSet serves;
} SpFormGoal;

typedef struct {
  /* The build at the level that is planned for, with the skills of the plan and its first form. */
  SpBuild build;
  /* The slots that are free at that level, before the plan and after it. */
  int slots_free;
  int slots_left;

  /* Forms are ranked by the first n_judged. One more may follow, which only calls for a pick. */
  SpOutlookTrial trials[SP_OUTLOOK_MAX_TRIALS];
  int n_trials;
  int n_judged;

  /* Each form as if it alone were trained further, the best first. */
  SpFormGoal goals[SP_N_FORMS];
  int n_goals;
  /* Those that can be learnt, but are blocked by the body armor. */
  SpFormSet blocked;

  /* The best form, and then any that is clearly better in some trial. The cost of each is beyond
   * those before it. There are none without a lit saber: the plan then trains the weapon. */
  SpFormGoal picks[SP_OUTLOOK_MAX_PICKS];
  int n_picks;
  /* Of SpScheduleStep: the advances from the present skills to the plan's, in order. */
  GArray *steps;

  /* In the best form for each judged trial, with the present skills and with the plan's. */
  SpDuel untrained;
  SpDuel planned;
} SpOutlook;

typedef struct {
  /* Not under the build's own. */
  int level;
  /* Each of them in its usual gear, counting alike; or NULL for the build's own target. */
  const SpMonsterList *foes;
  /* For each form in each trial. */
  int fights;
} SpOutlookOptions;

/* @build as it would be at a higher level, with no more than the hit points and speed that the
 * level brings. */
SpBuild sp_build_at_level(const SpBuild *build, SpRuleSet rules, int level);

/* NULL only if cancelled. */
SpOutlook *sp_outlook_new(const SpBuild *build, SpRuleSet rules, SpOutlookOptions options,
                          GCancellable *cancellable);
void sp_outlook_free(SpOutlook *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpOutlook, sp_outlook_free)
