/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
  SP_ID_SET_MAX = 128,
};

/* A set of records of one table, by their places in it. All zeroes is the empty set. */
typedef struct {
  guint64 words[SP_ID_SET_MAX / 64];
} SpIdSet;

/* Whether the record at @index is a member. */
static inline bool
sp_id_set_has(SpIdSet self, int index)
{
  return (self.words[index / 64] >> index % 64 & 1) != 0;
}

/* Adds the record at @index, or takes it out. */
static inline void
sp_id_set_put(SpIdSet *self, int index, bool is_member)
{
  const guint64 bit = G_GUINT64_CONSTANT(1) << index % 64;

  self->words[index / 64] = (self->words[index / 64] & ~bit) | (is_member ? bit : 0);
}

/* The first member that is not before @from, or -1. */
static inline int
sp_id_set_next(SpIdSet self, int from)
{
  for (; from < SP_ID_SET_MAX; from = (from / 64 + 1) * 64) {
    const guint64 rest = self.words[from / 64] >> from % 64;

    if (rest != 0)
      return from + __builtin_ctzll(rest);
  }
  return -1;
}

/* Whether it has no members. */
static inline bool
sp_id_set_is_empty(SpIdSet self)
{
  return sp_id_set_next(self, 0) < 0;
}

/* Declares the int @index and runs a loop over the members of @set. */
#define SP_FOR_IDS(index, set)                                                                     \
  for (int(index) = sp_id_set_next((set), 0); (index) >= 0;                                        \
       (index) = sp_id_set_next((set), (index) + 1))
