/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "optimize/skills/sp-outlook.h"

/* The races of a role side by side. At each stage all get the same gear and foes, from a build in
 * data/stages, so that only the race differs. */

enum {
  SP_N_STAGES = 3,
  /* For each form against each foe. */
  SP_RACE_FIGHTS = SP_DUEL_QUICK_FIGHTS,
};

typedef struct {
  const SpBuildFile *file;
  const SpMonsterList *foes;
} SpStage;

/* By level. It lives as long as the program. */
const SpStage *sp_stage_get(int index);

/* The SpRoles that the stages are for: one for each race, and for each gender where they differ. */
GPtrArray *sp_races_list(void);

/* The gender and alignment that stand for @role, as sp_new_character() takes them. */
SpCharacter sp_race_example(const SpRole *role);

/* "Elf", or "Android, female". Translated. */
char *sp_race_dup_label(const SpRole *role);

/* How a new character of @role fares at @stage, with its slots spent on its best forms. It has the
 * stage's weapon or that of its own kit, whichever does better, and attributes that rise evenly
 * from its start at level 1 to its limits at level 30. NULL only if cancelled. */
SpOutlook *sp_race_outlook_new(const SpRole *role, const SpStage *stage, SpRuleSet rules,
                               GCancellable *cancellable);
