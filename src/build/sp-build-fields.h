/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* The keys of each object in a build file. A plain value is read and written from its row here
 * alone, in the order of the rows. */

typedef enum {
  /* The reader and the writer each have code for it. */
  SP_FIELD_SPECIAL,
  SP_FIELD_INT,
  SP_FIELD_BOOL,
  SP_FIELD_ENUM,
  SP_FIELD_OVERRIDE,
  SP_FIELD_STRENGTH,
} SpFieldKind;

typedef struct {
  const char *key;
  SpFieldKind kind;
  /* In the struct that the table is for. */
  gsize offset;
  int min;
  int max;
  GType (*get_type)(void);
} SpField;

enum {
  SP_FIELDS_MAX = 16,
};

/* Each ends with a row that has no key. */
extern const SpField sp_file_fields[];
extern const SpField sp_armor_fields[];
/* Of SpCharacter. */
extern const SpField sp_character_fields[];
extern const SpField sp_attribute_fields[];
/* Of SpItem, SpTarget and SpSituation. */
extern const SpField sp_item_fields[];
extern const SpField sp_target_fields[];
extern const SpField sp_situation_fields[];
