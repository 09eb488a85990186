/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-catalogue.h"

/* Finds records by an id as people type it: in any case, with spaces, with an article, or as the
 * game's name or alias. The error names the nearest id. */

/* A weapon, armor or ring, or an artifact on its usual base. */
const SpItemType *sp_lookup_item(const char *text, GError **error);
const SpItemType *sp_lookup_artifact(const char *text, GError **error);

/* A record of any other table that a key can name. */
gconstpointer sp_lookup_record(SpCatalogueTable table, const char *text, GError **error);

/* The id and the name of a record of any table. */
const char *sp_lookup_id_of(gconstpointer record);
const char *sp_lookup_name_of(gconstpointer record);

/* SP_SKILL_NONE on error. */
SpSkill sp_lookup_skill(const char *text, GError **error);
