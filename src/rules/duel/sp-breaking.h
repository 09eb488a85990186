/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* Your blows can destroy the weapon in a foe's main hand. */

/* Whether a foe's weapon, which may be no item, can be broken at all. */
bool sp_weapon_can_break(const SpItem *weapon);

/* A blow of the weapon in @hand breaks it on rolls of the d20 from 1 to this. */
int sp_breaking_faces(const SpHero *hero, SpSlot hand);
