/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-casting-record.h"

static SpCastingAid
read_aid(JsonObject *record)
{
  SpCastingAid self = {.spells = SP_NO_STRINGS, .schools = SP_NO_STRINGS, .roles = SP_NO_STRINGS};

  sp_record_int(record, "points", &self.points);
  sp_record_int(record, "thirds", &self.thirds);
  sp_record_bool(record, "doubles", &self.doubles);
  sp_record_bool(record, "halved_by_metal", &self.halved_by_metal);
  sp_record_bool(record, "carried", &self.carried);
  sp_record_strings(record, "spells", &self.spells);
  sp_record_strings(record, "schools", &self.schools);
  sp_record_strings(record, "roles", &self.roles);
  return self;
}

SpCaster
sp_record_caster(JsonObject *record)
{
  JsonObject *caster = sp_record_object(record, "caster");
  SpCaster self = {
      .stat = sp_record_enum(caster, "stat", SP_TYPE_CASTING_STAT, SP_CASTING_STAT_INT),
      .n_favoured = sp_record_length(caster, "favoured"),
      .charisma_school = sp_record_skill(caster, "charisma_school", SP_SKILL_NONE),
      .mercurial_energy = {4, 10, 15, 4, 8, 15, 2, 5, 15},
  };

  sp_record_int(caster, "base", &self.base);
  sp_record_int(caster, "armor", &self.armor);
  sp_record_int(caster, "shield", &self.shield);
  sp_record_int(caster, "emergency", &self.emergency);
  sp_record_ints(caster, "mercurial_energy", self.mercurial_energy,
                 G_N_ELEMENTS(self.mercurial_energy));
  g_assert(self.n_favoured <= SP_MAX_FAVOURED_SPELLS);
  for (guint i = 0; i < self.n_favoured; i++) {
    JsonObject *entry = sp_record_element(caster, "favoured", i);

    sp_record_string(entry, "spell", &self.favoured[i].spell);
    sp_record_int(entry, "bonus", &self.favoured[i].bonus);
    self.favoured[i].from_rank =
        sp_record_enum(entry, "from_rank", SP_TYPE_RANK, SP_RANK_RESTRICTED);
  }
  return self;
}

void
sp_item_casting_read(SpItemCasting *self, JsonObject *record)
{
  if (json_object_has_member(record, "casting")) {
    self->n_aids = sp_record_length(record, "casting");
    g_assert(self->n_aids <= SP_MAX_CASTING_AIDS);
    for (guint i = 0; i < self->n_aids; i++)
      self->aids[i] = read_aid(sp_record_element(record, "casting", i));
  }
  self->stat = sp_record_enum(record, "casting_stat", SP_TYPE_CASTING_STAT, self->stat);
  self->states_metal |= json_object_has_member(record, "casting_metal");
  sp_record_bool(record, "casting_metal", &self->metal);
  self->states_cha_helm |= json_object_has_member(record, "cha_helm");
  sp_record_double(record, "cha_helm", &self->cha_helm);
  sp_record_bool(record, "monk_casting", &self->monk_casting);
  sp_record_bool(record, "doubles_emergency", &self->doubles_emergency);
  sp_record_bool(record, "casting_reroll", &self->reroll);
  sp_record_bool(record, "stops_casting_when_cursed", &self->stops_when_cursed);
  sp_record_bool(record, "lengthens_niman", &self->lengthens_niman);
  sp_record_bool(record, "casting_unmodelled", &self->unmodelled);
}
