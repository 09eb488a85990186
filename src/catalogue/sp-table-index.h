/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

/* The files of data/ that hold one record a line. Parsing all of them would take longer than a
 * whole run of the command line, so a table is only indexed, and a line parsed on first use. */

typedef enum {
  /* Of SpItemType. */
  SP_CATALOGUE_WEAPONS,
  SP_CATALOGUE_ARMOR,
  SP_CATALOGUE_RINGS,
  SP_CATALOGUE_RANGED,
  SP_CATALOGUE_ACCESSORIES,
  SP_CATALOGUE_ARTIFACTS,
  /* Of SpAddon. */
  SP_CATALOGUE_ITEM_PROPERTIES,
  SP_CATALOGUE_COATINGS,
  SP_CATALOGUE_GEMS,
  SP_CATALOGUE_HILTS,
  SP_CATALOGUE_LOOKS,
  /* Each of a struct of its own. */
  SP_CATALOGUE_PROPERTIES,
  SP_CATALOGUE_BREATHS,
  SP_CATALOGUE_SPELLS,
  SP_CATALOGUE_PERKS,
  SP_CATALOGUE_MATERIALS,
  SP_CATALOGUE_SKILLS,
  SP_CATALOGUE_ROLES,
  SP_CATALOGUE_DAMAGE_TYPES,
  SP_CATALOGUE_HAZARDS,
  SP_CATALOGUE_RACE_DEFENCES,
  SP_CATALOGUE_SPECIAL_ATTACKS,
  SP_CATALOGUE_SPECIAL_EFFECTS,
  SP_CATALOGUE_QUESTS,
  SP_CATALOGUE_MILESTONES,
  SP_CATALOGUE_MONSTERS,
} SpCatalogueTable;
#define SP_N_CATALOGUE_TABLES (SP_CATALOGUE_MONSTERS + 1)

/* Makes a record's struct from its JSON. */
typedef gpointer (*SpRecordFunc)(JsonObject *record);

/* A compiled-in file of data/, ending with a NUL. It lives as long as the program. */
const char *sp_data_get_file(const char *name);

/* Aborts on bad JSON: the files are compiled in, so a fault in one is a programmer's. */
JsonNode *sp_data_parse(const char *text, gssize length);

/* Marks a value as understood. sp_data_check_read() aborts on any that is not, so a misspelt or
 * forgotten key cannot pass for a rule that does nothing. */
JsonNode *sp_data_mark_read(JsonNode *value);
void sp_data_check_read(JsonNode *root, const char *id);

/* The number of records in a table. */
guint sp_catalogue_count(SpCatalogueTable table);

/* A record's id, without the cost of parsing it. */
const char *sp_catalogue_id(SpCatalogueTable table, guint index);

/* The place of the record with exactly this id, or -1. */
int sp_table_find(SpCatalogueTable table, const char *id);

/* The same for an id that another record names, which must exist. */
int sp_table_require(SpCatalogueTable table, const char *id);

/* The record at @index, which @make reads on first use, on any thread. NULL for an index of -1. */
gconstpointer sp_table_get(SpCatalogueTable table, int index, SpRecordFunc make);

/* A fresh copy of the JSON at @index. */
JsonNode *sp_table_parse(SpCatalogueTable table, int index);
