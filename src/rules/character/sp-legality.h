/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* Translated sentences on what the game would not allow. */
GStrv sp_legality_problems(const SpHero *hero);

/* Whether the item in @slot, if any, may be there beside the rest. If not and @reason is given, it
 * gets the first such sentence. */
bool sp_legality_check_slot(const SpHero *hero, SpSlot slot, char **reason);

/* The same for one skill, apart from the count of slots, and for one attribute. */
bool sp_legality_check_skill(const SpHero *hero, SpSkill skill, char **reason);
bool sp_legality_check_attribute(const SpHero *hero, SpAttribute attribute, char **reason);

/* How many rules the item in @slot breaks. */
int sp_legality_count_faults(const SpHero *hero, SpSlot slot);
