/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-material.h"

gpointer
sp_material_new(JsonObject *record)
{
  SpMaterial *self = g_new(SpMaterial, 1);

  *self = (SpMaterial){.aliases = SP_NO_STRINGS, .unmodelled = SP_NO_STRINGS, .unholy_factor = 1};
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_strings(record, "aliases", &self->aliases);
  sp_record_strings(record, "unmodelled", &self->unmodelled);
  sp_record_bool(record, "metallic", &self->metallic);
  sp_record_bool(record, "soft", &self->soft);
  sp_record_bool(record, "shatters", &self->shatters);
  sp_record_bool(record, "mercurial", &self->mercurial);
  sp_record_bool(record, "decays_in_light", &self->decays_in_light);
  sp_record_bool(record, "stuns_attacker", &self->stuns_attacker);
  sp_record_int(record, "density", &self->density);
  sp_record_int(record, "defense", &self->defense);
  sp_record_int(record, "flat_ac", &self->flat_ac);
  sp_record_int(record, "flat_dr", &self->flat_dr);
  sp_record_set(record, "sears", SP_TYPE_HATE, &self->sears);
  sp_record_set(record, "itches", SP_TYPE_HATE, &self->itches);
  sp_record_int(record, "holy_sides", &self->holy_sides);
  sp_record_int(record, "unholy_factor", &self->unholy_factor);

  const guint n_steps = sp_record_length(record, "die_steps");

  g_assert(n_steps <= SP_MAX_MATERIAL_STEPS);
  for (guint i = 0; i < n_steps; i++) {
    JsonObject *step = sp_record_element(record, "die_steps", i);

    sp_record_set(step, "types", SP_TYPE_DAMAGE_TYPE, &self->die_steps[i].types);
    sp_record_int(step, "steps", &self->die_steps[i].steps);
  }
  return self;
}

const SpMaterial *
sp_material_find(const char *id)
{
  return sp_table_get(SP_CATALOGUE_MATERIALS, sp_table_require(SP_CATALOGUE_MATERIALS, id),
                      sp_material_new);
}
