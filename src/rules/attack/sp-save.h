/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"

/* A monster's magic saves, and the blasts and bolts that it saves against. */

/* The chance that the target saves against an effect of this power. */
double sp_save_chance(const SpBlowContext *context, int power);

/* The power of a kind of save. A spell's goes by the attacker's level and charisma. */
int sp_save_power(const SpBlowContext *context, SpSave save);

/* The target's loss to a blast of @dice that bursts on it. */
SpDist sp_blast_damage(SpArena *arena, const SpBlowContext *context, SpDice dice, SpDamageType type,
                       int power);

/* The target's loss to a bolt of lightning that may miss. */
SpDist sp_bolt_damage(SpArena *arena, const SpBlowContext *context);
