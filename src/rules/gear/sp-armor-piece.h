/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-scene.h"

/* One piece's AC points and DR, after material, erosion, enchantment and its powers. */
int sp_piece_ac(const SpEquipped *piece, const SpScene *scene);
int sp_piece_dr(const SpEquipped *piece, const SpScene *scene);

/* What a piece is worth in its material, if in its record's own it is worth @value. */
int sp_piece_scale_to_material(const SpEquipped *piece, int value);

/* The AC points that shield skill of @rank gives, with a shield or a weapon that parries like one.
 */
int sp_piece_shield_skill(const SpEquipped *shield, SpSize wearer, SpRank rank);
