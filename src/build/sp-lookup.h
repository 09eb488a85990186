/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-catalogue.h"

/* Finds records by an id as people type it: in any case, with spaces, with an article, or as the
 * game's name or alias. The error names the nearest id. */

/* Any item, or an artifact on its usual base. */
const SpItemType *sp_lookup_item(const char *text, GError **error);

/* A record's place in one table, or -1; and the record itself, or NULL. */
int sp_lookup_index(SpCatalogueTable table, const char *text, GError **error);
gconstpointer sp_lookup_record(SpCatalogueTable table, const char *text, GError **error);

/* The id and the name of a record of any table that a key can name: each starts with the two. */
const char *sp_lookup_id_of(gconstpointer record);
const char *sp_lookup_name_of(gconstpointer record);
