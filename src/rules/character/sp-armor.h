/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

enum {
  /* Of a character with no protection at all. */
  SP_BARE_AC = 10,
  SP_MAX_CANCELLATION = 3,
};

/* One piece's AC points and DR by itself, after material, erosion and enchantment. */
int sp_armor_piece_ac(const SpItem *piece);
int sp_armor_piece_dr(const SpItem *piece);

/* The AC points that dexterity and the like give, after body armor has taken its share. */
int sp_armor_agility(const SpHero *hero);

/* The mean over where blows land. The status line shows it rounded toward zero. */
double sp_armor_mean_dr(const int dr[SP_N_BODY_PARTS]);

/* From 0 to 3. Each point stops three in ten of the special attacks that can be cancelled. */
int sp_armor_magic_cancellation(const SpHero *hero);

/* Terms that sum to it. */
void sp_armor_explain_magic_cancellation(const SpHero *hero, SpTerms *terms);
