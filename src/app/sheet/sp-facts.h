/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* Short words for parts of a build, which the sheet and the pages share. */

/* "Level 13 · AC 0 · DR 2 · 59 HP", with what @target replaces. */
char *sp_facts_of_target(const SpTarget *target);

/* Markup for the monster's symbol in its colour. */
char *sp_monster_glyph(const SpMonster *monster);

/* Adds to @clauses a translated phrase for each thing that is set: "You just moved". */
void sp_situation_describe(const SpBuild *build, GPtrArray *clauses);

/* The skill's name, capitalised as a label. */
char *sp_skill_dup_label(SpSkill skill);
