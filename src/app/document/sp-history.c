/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-history.h"

static void
clear_steps(GQueue *steps)
{
  g_queue_clear_full(steps, (GDestroyNotify)sp_build_file_free);
}

static bool
move(SpHistory *self, GQueue *from, GQueue *to)
{
  if (g_queue_is_empty(from))
    return false;
  g_queue_push_head(to, self->present);
  self->present = g_queue_pop_head(from);
  sp_history_end_step(self);
  return true;
}

void
sp_history_start(SpHistory *self, const SpBuildFile *file)
{
  /* Copied first, since @file may point into what is freed. */
  SpBuildFile *copy = sp_build_file_copy(file);

  sp_history_clear(self);
  self->present = copy;
}

void
sp_history_clear(SpHistory *self)
{
  g_clear_pointer(&self->present, sp_build_file_free);
  clear_steps(&self->past);
  clear_steps(&self->future);
  sp_history_end_step(self);
}

bool
sp_history_commit(SpHistory *self, const SpBuildFile *file, SpEditKind kind)
{
  SpBuildFile *old = self->present;

  if (sp_build_file_equal(file, old))
    return false;

  self->present = sp_build_file_copy(file);
  if (kind != SP_EDIT_ALONE && kind == self->last_edit)
    sp_build_file_free(old);
  else
    g_queue_push_head(&self->past, old);
  if (self->past.length > SP_HISTORY_MAX)
    sp_build_file_free(g_queue_pop_tail(&self->past));
  clear_steps(&self->future);
  self->last_edit = kind;
  return true;
}

void
sp_history_end_step(SpHistory *self)
{
  self->last_edit = SP_EDIT_ALONE;
}

bool
sp_history_undo(SpHistory *self)
{
  return move(self, &self->past, &self->future);
}

bool
sp_history_redo(SpHistory *self)
{
  return move(self, &self->future, &self->past);
}
