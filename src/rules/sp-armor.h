/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-hero.h"

/* One piece's AC points and DR, after material, erosion and enchantment. */
int sp_armor_piece_ac(const SpItem *piece);
int sp_armor_piece_dr(const SpItem *piece);

/* The AC points that dexterity and the like give, after body armor has taken its share. */
int sp_armor_agility(const SpHero *hero);

/* The mean over where blows land. The status line shows it rounded toward zero. */
double sp_armor_mean_dr(const int dr[SP_N_BODY_PARTS]);

int sp_armor_magic_cancellation(const SpHero *hero);
