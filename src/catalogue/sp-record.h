/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-enum-types.h"
#include "catalogue/sp-formula.h"

#include <json-glib/json-glib.h>

/* Readers for the files of data/. Each leaves its result alone if the key is missing or the record
 * is NULL, so that defaults are set first and an artifact can be read over its base item.
 * The files are compiled in, so a fault in one is a programmer's and aborts. */

extern const char *const SP_NO_STRINGS[];

/* The catalogue's one copy of @text, so that its strings compare by address. */
const char *sp_record_intern(const char *text);

/* A compiled-in file of data/, ending with a NUL. It lives as long as the program. */
const char *sp_record_get_file(const char *name);

JsonNode *sp_record_parse(const char *text, gssize length);

/* NULL if missing. */
JsonObject *sp_record_object(JsonObject *record, const char *key);
guint sp_record_length(JsonObject *record, const char *key);
JsonObject *sp_record_element(JsonObject *record, const char *key, guint index);

void sp_record_bool(JsonObject *record, const char *key, bool *value);
void sp_record_int(JsonObject *record, const char *key, int *value);
void sp_record_ints(JsonObject *record, const char *key, int *values, guint count);
void sp_record_double(JsonObject *record, const char *key, double *value);
void sp_record_string(JsonObject *record, const char *key, const char **value);
void sp_record_strings(JsonObject *record, const char *key, const char *const **value);

/* These two give their result, or @fallback, since each enum is a type of its own. */
int sp_record_enum(JsonObject *record, const char *key, GType type, int fallback);
int sp_record_known_enum(JsonObject *record, const char *key, GType type, int fallback);

/* These two pass over ids that @type lacks: the data tells more than the rules read. */
void sp_record_set(JsonObject *record, const char *key, GType type, guint32 *set);
void sp_record_tags(JsonObject *record, const char *key, GType type, bool *tags, bool value);

void sp_record_dice(JsonObject *record, const char *key, SpDice *dice);
void sp_record_roll(JsonObject *record, const char *key, SpRoll *roll);
void sp_record_ramp(JsonObject *record, const char *key, SpRamp *ramp);
void sp_record_body_parts(JsonObject *record, const char *key, int values[SP_N_BODY_PARTS]);
SpExtraBlow sp_record_extra_blow(JsonObject *record);
void sp_record_dice_changes(JsonObject *record, const char *key, SpDiceChanges *changes);

/* NULL stands for a match that nothing fits. */
void sp_record_item_match(JsonObject *record, const char *key, const SpItemMatch **match);
SpSkill sp_record_skill(JsonObject *record, const char *key, SpSkill fallback);
