/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-goal.h"

typedef enum {
  SP_COMPANY_ALONE,
  SP_COMPANY_CROWD,
} SpCompany;
#define SP_N_COMPANIES (SP_COMPANY_CROWD + 1)

/* The monsters next to you in a crowd. */
enum {
  SP_QUEST_CROWD = 4,
};

typedef struct {
  /* The form to select. Its figures say which is then in effect. */
  SpForm form;
  SpFigures figures;
} SpQuestChoice;

typedef struct {
  const SpMonster *monster;
  SpQuestChoice best[SP_N_COMPANIES];
  /* Translated sentences on what the figures leave out about this monster. */
  GStrv not_modelled;
} SpQuestRow;

/* @build against @monster in its usual gear. The rest of the situation stays as it is. */
SpBuild sp_quest_encounter(const SpBuild *build, const SpMonster *monster, SpCompany company);

/* An SpQuestRow for each monster of the Anachrononaut quest, the easiest first. */
GArray *sp_quest_table_new(const SpBuild *build, SpRuleSet rules, SpGoal goal);
