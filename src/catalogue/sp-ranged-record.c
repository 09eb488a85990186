/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-ranged-record.h"

#include "catalogue/sp-record.h"

void
sp_ranged_record_read(SpRangedRecord *self, JsonObject *record)
{
  const int n_modes = (int)sp_record_length(record, "modes");

  self->kind = sp_record_enum(record, "kind", SP_TYPE_RANGED_KIND, self->kind);
  self->ammo_class = sp_record_enum(record, "class", SP_TYPE_AMMO_CLASS, self->ammo_class);
  sp_record_set(record, "fires", SP_TYPE_AMMO_CLASS, &self->fires);
  sp_record_set(record, "loads", SP_TYPE_AMMO_CLASS, &self->loads);
  sp_record_string(record, "makes", &self->makes);

  g_assert(n_modes <= SP_N_FIRE_MODES);
  for (int i = 0; i < n_modes; i++)
    self->modes[i] = sp_record_enum_at(record, "modes", i, SP_TYPE_FIRE_MODE);
  if (n_modes > 0 && self->kind == SP_RANGED_KIND_LAUNCHER)
    self->n_modes = n_modes;
}

bool
sp_ranged_record_has_mode(const SpRangedRecord *self, SpFireMode mode)
{
  for (int i = 0; i < self->n_modes; i++) {
    if (self->modes[i] == mode)
      return true;
  }
  return false;
}
