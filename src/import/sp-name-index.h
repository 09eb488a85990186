/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-catalogue.h"

/* The catalogue by the names and aliases that the game prints. Case, apostrophes, hyphens and an
 * artifact's "The" make no difference. Safe on any thread. */

const SpItemType *sp_name_index_find_item(const char *name);
const SpMaterial *sp_name_index_find_material(const char *name);

/* SP_SKILL_NONE where there is none. */
SpSkill sp_name_index_find_skill(const char *name);
