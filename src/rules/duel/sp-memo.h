/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-arena.h"

/* Finds the table for a blow. A duel asks at every blow, and GHashTable's calls through pointers
 * would take as long as all the rest. */

typedef struct {
  guint64 words[4];
} SpMemoKey;

typedef struct {
  SpMemoKey key;
  /* NULL in a free place. */
  gpointer value;
} SpMemoEntry;

typedef struct {
  SpMemoEntry *entries;
  /* One less than their number, which is a power of two. */
  guint mask;
  /* Shifting a hash right by this gives a place. The top bits are the best mixed. */
  guint shift;
  guint length;
} SpMemo;

/* Makes an empty one. Its entries live in @arena. */
void sp_memo_init(SpMemo *self, SpArena *arena);

/* Keeps @value, which is not NULL, for a key that it does not have yet. */
void sp_memo_add(SpMemo *self, SpArena *arena, SpMemoKey key, gpointer value);

/* The entry that has @key, or else the free place for it. */
static inline SpMemoEntry *
sp_memo_find(const SpMemo *self, SpMemoKey key)
{
  const guint64 *words = key.words;
  const guint64 hash = words[0] * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) +
                       words[1] * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9) +
                       words[2] * G_GUINT64_CONSTANT(0x94d049bb133111eb) +
                       words[3] * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);

  for (guint i = (guint)(hash >> self->shift);; i = (i + 1) & self->mask) {
    SpMemoEntry *entry = &self->entries[i];
    const guint64 *other = entry->key.words;

    if (((words[0] ^ other[0]) | (words[1] ^ other[1]) | (words[2] ^ other[2]) |
         (words[3] ^ other[3])) == 0 ||
        !entry->value)
      return entry;
  }
}
