/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* One piece's AC points and DR, after material, erosion and enchantment. */
int sp_armor_piece_ac(const SpItem *piece);
int sp_armor_piece_dr(const SpItem *piece);

/* The AC points that dexterity and the like give, after body armor has taken its share. */
int sp_armor_agility(const SpHero *hero);

/* The mean over where blows land. The status line shows it rounded toward zero. */
double sp_armor_mean_dr(const int dr[SP_N_BODY_PARTS]);

/* What armor adds to the armor layer of AC, in points, and to each part's DR. */
typedef struct {
  int ac;
  int dr[SP_N_BODY_PARTS];
} SpCover;

/* The share of the piece in @slot. @attacker, which some armor resists better, may be NULL. */
SpCover sp_armor_cover(const SpHero *hero, SpSlot slot, const SpMonster *attacker);

/* The AC points of shield skill, for a shield or for a weapon that parries like one. */
int sp_armor_shield_skill(const SpHero *hero, const SpItem *shield);

/* What a piece is worth in its material, if in its type's own it is worth @value. */
int sp_armor_scale_to_material(const SpItem *piece, int value);

/* How many blows in SP_BLOW_ODDS land on each part of a body with this DR. */
enum {
  SP_BLOW_ODDS = 9,
};
void sp_armor_blow_odds(const int dr[SP_N_BODY_PARTS], int odds[SP_N_BODY_PARTS]);

/* From 0 to 3. Each point stops three in ten of the special attacks that can be cancelled. */
int sp_armor_magic_cancellation(const SpHero *hero);
