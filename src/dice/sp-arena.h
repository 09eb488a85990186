/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Scratch memory that is freed all at once. One calculation makes hundreds of short-lived
 * distributions, and the first few kilobytes of them never reach malloc().
 *
 *   g_auto(SpArena) arena;
 *   sp_arena_init(&arena);
 */
typedef struct {
  char *next;
  char *end;
  GSList *blocks;
  gsize heap_size;
  /* In multiplications; a byte handed out counts as one. */
  double work;
  double work_limit;
  double first_block[2048];
} SpArena;

/* Makes an empty arena. It points into itself, so it must not be copied or moved afterwards. */
void sp_arena_init(SpArena *self);

/* Frees everything. The arena can be used again. */
void sp_arena_clear(SpArena *self);

/* Zeroed memory that lives until the arena is cleared. */
void *sp_arena_alloc(SpArena *self, gsize size);

/* The bytes handed out, near enough to budget by. */
gsize sp_arena_used(const SpArena *self);

/* Bounds what may still be worked out in the arena, in time and in memory. Past the bound
 * distributions come out as rubbish, cheaply, so ask sp_arena_is_spent() before using any. */
void sp_arena_limit(SpArena *self, double work);

/* Whether the arena has passed its bound. One that has none never does. */
static inline bool
sp_arena_is_spent(const SpArena *self)
{
  return self->work > self->work_limit;
}

/* Counts work that is about to be done. False if it would pass the bound. */
static inline bool
sp_arena_afford(SpArena *self, double work)
{
  self->work += work;
  return !sp_arena_is_spent(self);
}

#define sp_arena_new(arena, type, count)                                                           \
  ((type *)sp_arena_alloc((arena), sizeof(type) * (gsize)(count)))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpArena, sp_arena_clear)
