/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-catalogue.h"

/* The catalogue by the names and aliases that the game prints. Case, apostrophes, hyphens and an
 * artifact's "The" make no difference. Safe on any thread. */

/* The item or artifact of that name; or NULL. */
const SpItemType *sp_name_index_find_item(const char *name);

/* Whether none, one or several items have a name that begins with @start: 0, 1 or more. @type gets
 * one of them. */
int sp_name_index_complete_item(const char *start, const SpItemType **type);

/* The material of that name or adjective; or NULL. */
const SpMaterial *sp_name_index_find_material(const char *name);

/* The skill of that name; or SP_SKILL_NONE. */
SpSkill sp_name_index_find_skill(const char *name);

/* The place in its table of the spell of that name; or -1. */
int sp_name_index_find_spell(const char *name);

/* The SpProperty that enlightenment or a dumplog shows with this whole sentence; or -1. */
int sp_name_index_find_property(const char *sentence);
