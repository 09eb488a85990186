/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-ranged-record.h"

#include "catalogue/sp-record.h"

static SpPerk
read_perk(JsonObject *record)
{
  SpPerk self = {
      .skill = sp_record_skill(record, "skill", SP_SKILL_NONE),
      .when = sp_record_condition(record),
  };

  sp_record_string(record, "role", &self.role);
  sp_record_string(record, "race", &self.race);
  sp_record_string(record, "ammo", &self.ammo);
  sp_record_bool(record, "launched", &self.launched);
  sp_record_bool(record, "thrown", &self.thrown);
  sp_record_int(record, "to_hit", &self.to_hit);
  sp_record_int(record, "die", &self.die);
  sp_record_int(record, "floor", &self.floor);
  sp_record_int(record, "precision", &self.precision);
  sp_record_int(record, "cost", &self.cost);
  sp_record_bool(record, "full_level", &self.full_level);
  sp_record_bool(record, "level_die", &self.level_die);
  sp_record_bool(record, "steady", &self.steady);
  sp_record_bool(record, "returns", &self.returns);
  return self;
}

static void
read_perks(JsonObject *record, SpPerks *perks)
{
  const guint length = sp_record_length(record, "perks");

  if (length == 0)
    return;

  SpPerk *items = g_new(SpPerk, length);

  for (guint i = 0; i < length; i++)
    items[i] = read_perk(sp_record_element(record, "perks", i));
  *perks = (SpPerks){items, length};
}

static void
read_blast(JsonObject *record, SpBlastRecord *blast)
{
  sp_record_dice(record, "dice", &blast->dice);
  blast->type = sp_record_enum(record, "type", SP_TYPE_DAMAGE_TYPE, blast->type);
  sp_record_int(record, "power", &blast->power);
}

static void
read_volley(JsonObject *record, SpRangedRecord *self)
{
  JsonObject *by_class = sp_record_object(record, "extra_shots_with");

  for (SpAmmoClass kind = 0; kind < SP_N_AMMO_CLASSES; kind++) {
    sp_record_int(record, "extra_shots", &self->extra_shots[kind]);
    if (kind != SP_AMMO_CLASS_NONE)
      sp_record_int(by_class, sp_enum_id(SP_TYPE_AMMO_CLASS, kind), &self->extra_shots[kind]);
  }
  sp_record_int(record, "die_multiplier", &self->die_multiplier);
  sp_record_bool(record, "flat_volley", &self->flat_volley);
}

static void
read_charge(JsonObject *record, SpRangedRecord *self)
{
  JsonObject *charges = sp_record_object(record, "mode_charge");

  sp_record_int(record, "full_charge", &self->full_charge);
  for (SpFireMode mode = 0; charges && mode < SP_N_FIRE_MODES; mode++)
    sp_record_int(charges, sp_enum_id(SP_TYPE_FIRE_MODE, mode), &self->mode_charge[mode]);
}

static void
read_launcher(JsonObject *record, SpRangedRecord *self)
{
  int misfires[2] = {0};

  sp_record_ints(record, "misfires", misfires, G_N_ELEMENTS(misfires));
  if (misfires[1] > 0)
    self->misfire = (double)misfires[0] / misfires[1];
  sp_record_int(record, "range", &self->range);
  sp_record_int(record, "precise_from_dex", &self->precise_from_dex);
  sp_record_int(record, "strength", &self->strength);
  sp_record_int(record, "breakage", &self->breakage);
  sp_record_bool(record, "ray", &self->ray);
  sp_record_bool(record, "sniper", &self->sniper);
  sp_record_bool(record, "bracer", &self->bracer);
  sp_record_bool(record, "confuses", &self->confuses);
  sp_record_bool(record, "strength_aims", &self->strength_aims);
}

void
sp_ranged_record_read(SpRangedRecord *self, JsonObject *record)
{
  const int n_modes = (int)sp_record_length(record, "modes");

  self->kind = sp_record_enum(record, "kind", SP_TYPE_RANGED_KIND, self->kind);
  self->ammo_class = sp_record_enum(record, "class", SP_TYPE_AMMO_CLASS, self->ammo_class);
  sp_record_set(record, "fires", SP_TYPE_AMMO_CLASS, &self->fires);
  sp_record_set(record, "loads", SP_TYPE_AMMO_CLASS, &self->loads);
  sp_record_string(record, "makes", &self->makes);
  sp_record_int(record, "bow_to_hit", &self->bow_to_hit);
  sp_record_bool(record, "adds_shots", &self->adds_shots);
  sp_record_bool(record, "usual", &self->is_usual);
  read_perks(record, &self->perks);
  read_blast(sp_record_object(record, "blast"), &self->blast);
  if (self->kind == SP_RANGED_KIND_LAUNCHER) {
    read_launcher(record, self);
    read_volley(record, self);
    read_charge(record, self);
  }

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

gpointer
sp_perk_new(JsonObject *record)
{
  const SpPerk perk = read_perk(record);

  /* The id only tells a reader of the file what the line is for. */
  sp_record_value(record, "id");
  return g_memdup2(&perk, sizeof perk);
}
