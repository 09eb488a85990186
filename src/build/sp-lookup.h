/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* Finds records by an id as people type it: in any case, with spaces, with an article, or as the
 * game's name or alias. The error names the nearest id. */

/* A weapon, armor or ring, or an artifact on its usual base. */
const SpItemType *sp_lookup_item(const char *text, GError **error);
const SpItemType *sp_lookup_artifact(const char *text, GError **error);
const SpMaterial *sp_lookup_material(const char *text, GError **error);
const SpMonster *sp_lookup_monster(const char *text, GError **error);

/* SP_SKILL_NONE on error. */
SpSkill sp_lookup_skill(const char *text, GError **error);
