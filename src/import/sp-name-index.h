/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-catalogue.h"

/* The catalogue by the names and aliases that the game prints. Case, apostrophes, hyphens and an
 * artifact's "The" make no difference. Safe on any thread. */

/* The weapon, armor, ring or artifact of that name; or NULL. */
const SpItemType *sp_name_index_find_item(const char *name);

/* The material of that name or adjective; or NULL. */
const SpMaterial *sp_name_index_find_material(const char *name);

/* The skill of that name; or SP_SKILL_NONE. */
SpSkill sp_name_index_find_skill(const char *name);
