/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-rule-set.h"

/* The key facts that pickers show under a name. All are plain text but the glyph. */

/* "1d8 · long sword · bleed, graze", or "medium · AC 2 · DR 1 · iron". */
char *sp_facts_of_item(const SpItem *item, const SpBuild *build, SpRuleSet rules);

/* "level 13 · AC 0 · DR 2 · 59 HP", with what @target replaces. */
char *sp_facts_of_target(const SpTarget *target);

/* "bleed, graze", or an empty string. */
char *sp_facts_list_traits(SpTraitSet traits);

/* Markup for the monster's symbol in its colour. */
char *sp_monster_glyph(const SpMonster *monster);

/* The monster's own figures, geared or not as @target is. */
int sp_target_own_ac(const SpTarget *target);
int sp_target_own_dr(const SpTarget *target);
