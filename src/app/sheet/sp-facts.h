/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* How a monster is shown in a picker. */

/* "level 13 · AC 0 · DR 2 · 59 HP", with what @target replaces. */
char *sp_facts_of_target(const SpTarget *target);

/* Markup for the monster's symbol in its colour. */
char *sp_monster_glyph(const SpMonster *monster);
