/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-enum-types.h"
#include "catalogue/sp-formula.h"
#include "catalogue/sp-property-set.h"
#include "catalogue/sp-table-index.h"

/* Readers for the records of data/. Each leaves its result alone if the key is missing or the
 * record is NULL, so that defaults are set first and an artifact can be read over its base item.
 * The files are compiled in, so an unknown id in one is a programmer's fault and aborts. */

extern const char *const SP_NO_STRINGS[];

/* The catalogue's one copy of @text, so that its strings compare by address. */
const char *sp_record_intern(const char *text);

/* A key's whole value, which then counts as read; and an object, whose own keys must still be. Both
 * are NULL if missing. */
JsonNode *sp_record_value(JsonObject *record, const char *key);
JsonObject *sp_record_object(JsonObject *record, const char *key);

/* The length of an array, 0 if missing, and its elements. */
guint sp_record_length(JsonObject *record, const char *key);
JsonObject *sp_record_element(JsonObject *record, const char *key, guint index);
const char *sp_record_string_at(JsonObject *record, const char *key, guint index);
int sp_record_enum_at(JsonObject *record, const char *key, guint index, GType type);

/* Plain values. Strings are interned. */
void sp_record_bool(JsonObject *record, const char *key, bool *value);
void sp_record_int(JsonObject *record, const char *key, int *value);
void sp_record_ints(JsonObject *record, const char *key, int *values, guint count);
void sp_record_double(JsonObject *record, const char *key, double *value);
void sp_record_string(JsonObject *record, const char *key, const char **value);
void sp_record_strings(JsonObject *record, const char *key, const char *const **value);

/* These give their result, or @fallback, since each enum is a type of its own. */
int sp_record_enum(JsonObject *record, const char *key, GType type, int fallback);
SpSkill sp_record_skill(JsonObject *record, const char *key, SpSkill fallback);
SpSkill sp_skill_of_id(const char *id);

/* Lists of ids. A set is replaced; tags are set to @value; properties are added. */
void sp_record_set(JsonObject *record, const char *key, GType type, guint32 *set);
void sp_record_tags(JsonObject *record, const char *key, GType type, bool *tags, bool value);
void sp_record_properties(JsonObject *record, const char *key, SpPropertySet *properties);

/* The formulas of sp-formula.h. A match stays NULL, which nothing fits, if the key is missing. */
void sp_record_dice(JsonObject *record, const char *key, SpDice *dice);
void sp_record_roll(JsonObject *record, const char *key, SpRoll *roll);
void sp_record_ramp(JsonObject *record, const char *key, SpRamp *ramp);
void sp_record_body_parts(JsonObject *record, const char *key, int values[SP_N_BODY_PARTS]);
SpExtraBlow sp_record_extra_blow(JsonObject *record);
void sp_record_item_match(JsonObject *record, const char *key, const SpItemMatch **match);

/* The record of @table, as @make reads it, that @record names under @key; NULL if the key is
 * missing. */
gconstpointer sp_record_reference(JsonObject *record, const char *key, SpCatalogueTable table,
                                  SpRecordFunc make);
