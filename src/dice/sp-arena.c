/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "dice/sp-arena.h"

#include <string.h>

enum {
  BLOCK_SIZE = 64 * 1024,
  MAX_BOUNDED_BYTES = 24 << 20,
};

void
sp_arena_init(SpArena *self)
{
  self->next = (char *)self->first_block;
  self->end = self->next + sizeof self->first_block;
  self->blocks = NULL;
  self->heap_size = 0;
  self->work = 0;
  self->work_limit = G_MAXDOUBLE;
}

void
sp_arena_clear(SpArena *self)
{
  g_slist_free_full(self->blocks, g_free);
  sp_arena_init(self);
}

void *
sp_arena_alloc(SpArena *self, gsize size)
{
  size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
  if (size > (gsize)(self->end - self->next)) {
    const gsize block_size = MAX(size, BLOCK_SIZE);

    self->next = g_malloc(block_size);
    self->end = self->next + block_size;
    self->blocks = g_slist_prepend(self->blocks, self->next);
    self->heap_size += block_size;
    if (self->heap_size > MAX_BOUNDED_BYTES && self->work_limit < G_MAXDOUBLE)
      self->work_limit = 0;
  }
  self->work += (double)size;

  void *memory = self->next;

  self->next += size;
  return memset(memory, 0, size);
}

void
sp_arena_limit(SpArena *self, double work)
{
  self->work_limit = self->work + work;
}

gsize
sp_arena_used(const SpArena *self)
{
  return sizeof self->first_block + self->heap_size - (gsize)(self->end - self->next);
}
