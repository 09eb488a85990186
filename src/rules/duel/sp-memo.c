/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-memo.h"

enum {
  FIRST_BITS = 6,
  FIRST_SIZE = 1 << FIRST_BITS,
  /* It grows so as to have at least this many places for each entry. */
  PLACES_PER_ENTRY = 3,
};

void
sp_memo_init(SpMemo *self, SpArena *arena)
{
  *self = (SpMemo){sp_arena_new(arena, SpMemoEntry, FIRST_SIZE), FIRST_SIZE - 1, 64 - FIRST_BITS};
}

void
sp_memo_add(SpMemo *self, SpArena *arena, SpMemoKey key, gpointer value)
{
  if (++self->length > self->mask / PLACES_PER_ENTRY) {
    const SpMemo old = *self;

    self->mask = 2 * old.mask + 1;
    self->shift--;
    self->entries = sp_arena_new(arena, SpMemoEntry, self->mask + 1);
    for (guint i = 0; i <= old.mask; i++)
      if (old.entries[i].value)
        *sp_memo_find(self, old.entries[i].key) = old.entries[i];
  }
  *sp_memo_find(self, key) = (SpMemoEntry){key, value};
}
