/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

/* The shape of a build file: the table of keys and the table of slots, joined into one tree. The
 * reader and the writer both walk it, so they visit everything in the same order. */

enum {
  /* In one object. */
  SP_LAYOUT_MEMBERS_MAX = 32,
};

/* A member of an object of the file. It has a key, or slots, or members of its own. An object
 * may also have a boolean key, which says whether it is there at all. */
typedef struct SpMember SpMember;
struct SpMember {
  const char *name;
  /* "armor.body"; empty for the file itself. */
  const char *path;
  const SpKey *key;
  /* More than one makes it a list. */
  SpSlotSet slots;
  guint n_members;
  SpMember *members[SP_LAYOUT_MEMBERS_MAX];
};

/* The file's own object, and an item's. They live as long as the program. */
const SpMember *sp_layout_of_file(void);
const SpMember *sp_layout_of_item(void);

/* The place of the member with exactly this name, or -1. */
int sp_member_find(const SpMember *self, const char *name);

/* Whether the member is a list of slots. */
bool sp_member_is_list(const SpMember *self);
