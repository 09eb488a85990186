/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/skills/sp-advances.h"

typedef struct {
  SpAdvance advance;
  /* The build does not ask for this rank, but one that it does ask for needs it. */
  bool is_added;
  /* The skill that this advance raises as well, or SP_SKILL_NONE, and the rank that it gets. */
  SpSkill lends_to;
  SpRank lent_rank;
} SpScheduleStep;

/* An order of advances that takes a new character to a build's skills. */
typedef struct {
  /* Of SpScheduleStep, each at the first level that has the slots. */
  GArray *steps;
  int slots;
  /* By letting Shien and Djem So raise each other, where the build trains them further. */
  int slots_saved;
  /* What the build has spent, and what its level has earned. */
  int slots_spent;
  int slots_earned;
} SpSchedule;

/* The order in which to train the skills of @build, from those that its role starts with. */
SpSchedule *sp_schedule_new(const SpBuild *build, SpRuleSet rules);
void sp_schedule_free(SpSchedule *self);

/* Appends the SpScheduleSteps from the skills of @from to those of @aim, which the game allows. */
void sp_schedule_append_steps(GArray *steps, const SpBuild *from, const SpBuild *aim,
                              SpRuleSet rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpSchedule, sp_schedule_free)
