/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-catalogue.h"

/* A key is one thing that a player sets: its place in the file and in the struct, its range, its
 * default and its label. The rows are sp_build_keys, sp_item_keys and sp_file_keys, each beside
 * its struct. Below, @owner is the struct that the key belongs to. */

typedef enum {
  /* An int from min to max. */
  SP_KEY_INT,
  /* The same, held as an index; see catalogue/sp-strength.h. */
  SP_KEY_STRENGTH,
  /* An SpOverride from min to max, which by default is not set. */
  SP_KEY_OPTIONAL_INT,
  SP_KEY_BOOL,
  /* A value of get_type() from min to max. With a min of -1, a file may also say "none". */
  SP_KEY_ENUM,
  /* A pointer to a record of the table; NULL unless there is a fallback_id. */
  SP_KEY_RECORD,
  /* An SpIdSet of records of the table, or an SpPropertySet, which has the same form. */
  SP_KEY_SET,

  /* The rest are parts of the file that have code of their own. */

  /* Role and race, which with gender and alignment name one record. */
  SP_KEY_ROLE,
  SP_KEY_SKILLS,
  /* Every slot of catalogue/sp-slots.h. */
  SP_KEY_GEAR,
  /* An SpItem that is a melee weapon, and an SpCarried. */
  SP_KEY_WEAPON,
  SP_KEY_CARRIED,
  SP_KEY_STASH,
  /* Only a name that its object may hold: the code for that object sees to it. */
  SP_KEY_RESERVED,
} SpKeyKind;

typedef enum {
  /* The standard form states it even at its default. */
  SP_KEY_ALWAYS_WRITTEN = 1 << 0,
  SP_KEY_MORE_IS_BETTER = 1 << 1,
  /* It holds only together with the role. */
  SP_KEY_PART_OF_ROLE = 1 << 2,
  /* sp_item_describe() says it. */
  SP_KEY_IN_ITEM_NAME = 1 << 3,
} SpKeyFlags;

typedef struct {
  /* The object of the file that it stands in: "character.attributes", "item", or "" for the top. */
  const char *section;
  const char *name;
  /* Where its value lies in its owner. */
  gsize offset;
  gsize size;
  /* Untranslated; see sp_key_label(). */
  const char *label;
  SpKeyKind kind;
  int min;
  int max;
  /* The default. */
  int fallback;
  SpKeyFlags flags;
  SpCatalogueTable table;
  const char *fallback_id;
  /* What a file may say for no record, besides null. */
  const char *none_id;
  /* Which records a set may hold; NULL for all. */
  bool (*accepts)(gconstpointer record);
  GType (*get_type)(void);
} SpKey;

/* The start of a row for @member of the struct @Owner. */
#define SP_KEY_AT(section, name, Owner, member)                                                    \
  section, name, offsetof(Owner, member), sizeof(__typeof__(((Owner *)NULL)->member))

/* Declares @key and runs a loop over a table, which ends with a row that has no name. */
#define SP_FOR_KEYS(key, keys) for (const SpKey *(key) = (keys); (key)->name; (key)++)

/* A figure that replaces one that the rules would work out. */
typedef struct {
  bool is_set;
  int value;
} SpOverride;

/* Whether the key holds one value, which the functions below can handle. */
static inline bool
sp_key_is_plain(const SpKey *self)
{
  return self->kind <= SP_KEY_SET;
}

/* Translated, and capitalised as a label. */
const char *sp_key_label(const SpKey *self);

/* Where the value lies. */
void *sp_key_place(const SpKey *self, void *owner);
const void *sp_key_peek(const SpKey *self, const void *owner);

/* The value of a number, a boolean or an enum. Setting an optional number marks it as set. */
int sp_key_get_int(const SpKey *self, const void *owner);
void sp_key_set_int(const SpKey *self, void *owner, int value);

/* The record that an SP_KEY_RECORD points to, or NULL. */
gconstpointer sp_key_get_record(const SpKey *self, const void *owner);
void sp_key_set_record(const SpKey *self, void *owner, gconstpointer record);

/* The members of an SP_KEY_SET. */
SpIdSet sp_key_get_set(const SpKey *self, const void *owner);
void sp_key_set_set(const SpKey *self, void *owner, SpIdSet set);

/* Gives the key its default, and tells whether it has it. */
void sp_key_reset(const SpKey *self, void *owner);
bool sp_key_is_default(const SpKey *self, const void *owner);

/* Whether two owners have the same value. */
bool sp_key_equal(const SpKey *self, const void *owner, const void *other);

/* The value as translated plain text: "18/50", "Yes", "Very fast". */
char *sp_key_describe(const SpKey *self, const void *owner);

/* Unless the key is at its default, adds it to a list with commas: "you moved, study: 4". */
void sp_key_append_phrase(const SpKey *self, const void *owner, GString *list);

/* Whether the key is of the target or the situation, rather than of the character. */
bool sp_key_is_of_fight(const SpKey *self);
