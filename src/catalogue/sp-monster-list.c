/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-monster-list.h"

static bool
has_monster(const SpMonsterList *self, const SpMonster *monster)
{
  for (guint i = 0; i < self->n_monsters; i++)
    if (self->monsters[i] == monster)
      return true;
  return false;
}

gpointer
sp_monster_list_new(JsonObject *record)
{
  SpMonsterList *self = g_new0(SpMonsterList, 1);
  const guint length = sp_record_length(record, "monsters");
  const SpMonster **monsters = g_new0(const SpMonster *, length + 1);

  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  self->nemesis = sp_record_reference(record, "nemesis", SP_CATALOGUE_MONSTERS, sp_monster_new);
  self->monsters = monsters;
  for (guint i = 0; i < length; i++)
    monsters[i] = sp_table_get(
        SP_CATALOGUE_MONSTERS,
        sp_table_require(SP_CATALOGUE_MONSTERS, sp_record_string_at(record, "monsters", i)),
        sp_monster_new);
  self->n_monsters = length;
  if (self->nemesis && !has_monster(self, self->nemesis))
    monsters[self->n_monsters++] = self->nemesis;
  return self;
}
