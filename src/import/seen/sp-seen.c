/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-seen.h"

SpSeen *
sp_seen_new(SpSource source)
{
  SpSeen *self = g_new0(SpSeen, 1);

  self->source = source;
  self->notes = sp_import_notes_new();
  sp_inventory_init(&self->inventory);
  sp_inventory_init(&self->enlightened_with);
  return self;
}

SpSeen *
sp_seen_copy(const SpSeen *self)
{
  SpSeen *copy = g_memdup2(self, sizeof *self);

  copy->notes = sp_import_notes_copy(self->notes);
  sp_inventory_init(&copy->inventory);
  sp_inventory_assign(&copy->inventory, &self->inventory);
  sp_inventory_init(&copy->enlightened_with);
  sp_inventory_assign(&copy->enlightened_with, &self->enlightened_with);
  return copy;
}

void
sp_seen_free(SpSeen *self)
{
  sp_import_notes_free(self->notes);
  sp_inventory_clear(&self->inventory);
  sp_inventory_clear(&self->enlightened_with);
  g_free(self);
}

void
sp_seen_start_afresh(SpSeen *self)
{
  g_autoptr(SpSeen) other = sp_seen_new(self->source);
  SpSeen old = *self;

  *self = *other;
  *other = old;
  self->now = old.now;
  self->generation = old.generation + 1;
}

void
sp_seen_mark(SpSeen *self, SpPart part)
{
  bool is_enlightened = self->parts[SP_PART_ENLIGHTENMENT].is_seen;
  bool is_latest = part == SP_PART_ENLIGHTENMENT || (part == SP_PART_HINTS && !is_enlightened);
  bool awaits_gear =
      (is_enlightened || self->parts[SP_PART_HINTS].is_seen) && !self->enlightened_with.is_whole;

  self->parts[part] = (SpSighting){true, self->now};
  if (self->inventory.is_whole && (is_latest || awaits_gear))
    sp_inventory_assign(&self->enlightened_with, &self->inventory);
}

void
sp_seen_meet(SpSeen *self, const SpIdentity *identity)
{
  if (sp_identity_differs(&self->identity, identity))
    sp_seen_start_afresh(self);
  sp_identity_update(&self->identity, identity);
  if (identity->role)
    sp_seen_mark(self, SP_PART_IDENTITY);
}

bool
sp_seen_is_blank(const SpSeen *self)
{
  for (int part = 0; part < SP_N_PARTS; part++)
    if (part != SP_PART_INVENTORY && self->parts[part].is_seen)
      return false;
  return !self->inventory.has_every_use;
}
