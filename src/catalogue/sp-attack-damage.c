/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-attack-damage.h"

static SpTrigger
read_trigger(JsonObject *record)
{
  int chance[] = {1, 1};

  sp_record_ints(record, "chance", chance, G_N_ELEMENTS(chance));

  SpTrigger trigger = {chance[0], chance[1]};

  sp_record_bool(record, "less_level", &trigger.less_level);
  sp_record_bool(record, "cancellable", &trigger.cancellable);
  sp_record_guards(record, "needs", &trigger.needs);
  sp_record_guards(record, "stopped_by", &trigger.stopped_by);
  return trigger;
}

static SpHarmExtra
read_extra(JsonObject *record)
{
  SpHarmExtra extra = {
      .trigger = read_trigger(record),
      .resistance = sp_record_enum(record, "resistance", SP_TYPE_RESISTANCE, SP_RESISTANCE_WHOLE),
  };

  sp_record_dice(record, "dice", &extra.own.dice);
  sp_record_int(record, "flat", &extra.own.flat);
  sp_record_dice(record, "else_dice", &extra.else_dice);
  sp_record_bool(record, "meets_dr", &extra.meets_dr);
  sp_record_guards(record, "resisted_by", &extra.resisted_by);
  sp_record_guards(record, "immune", &extra.immune);
  sp_record_guards(record, "doubled_for", &extra.doubled_for);
  sp_record_guards(record, "halved_by", &extra.halved_by);
  return extra;
}

static SpHarms
read_harms(JsonObject *record)
{
  const int n_extras = (int)sp_record_length(record, "extras");
  const int n_riders = (int)sp_record_length(record, "riders");
  SpHarmExtra *extras = g_new(SpHarmExtra, n_extras);
  SpRider *riders = g_new(SpRider, n_riders);

  for (int i = 0; i < n_extras; i++)
    extras[i] = read_extra(sp_record_element(record, "extras", i));
  for (int i = 0; i < n_riders; i++) {
    JsonObject *rider = sp_record_element(record, "riders", i);

    riders[i] = (SpRider){read_trigger(rider), sp_record_hazard(rider, "hazard")};
    sp_record_bool(rider, "ends_round", &riders[i].ends_round);
  }
  return (SpHarms){extras, n_extras, riders, n_riders};
}

static void
read_shares(SpAttackDamage *self, JsonObject *record)
{
  double total = 0;

  self->n_shares = (int)sp_record_length(record, "as");
  g_assert(self->n_shares <= SP_MAX_DAMAGE_SHARES);
  for (int i = 0; i < self->n_shares; i++) {
    JsonObject *share = sp_record_element(record, "as", i);

    self->shares[i].damage = sp_record_attack_damage(share, "damage");
    sp_record_double(share, "weight", &self->shares[i].chance);
    total += self->shares[i].chance;
  }
  for (int i = 0; i < self->n_shares; i++)
    self->shares[i].chance /= total;
}

gpointer
sp_attack_damage_new(JsonObject *record)
{
  SpAttackDamage *self = g_new(SpAttackDamage, 1);
  JsonObject *passive = sp_record_object(record, "passive");

  *self = (SpAttackDamage){
      .blow = sp_record_enum(record, "blow", SP_TYPE_HOLDING, SP_HOLDING_ROLL),
      .rule = sp_record_enum(record, "rule", SP_TYPE_DAMAGE_RULE, SP_DAMAGE_RULE_NONE),
      .harms = read_harms(record),
      .passive = read_harms(passive),
  };
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  read_shares(self, record);
  sp_record_guards(record, "empty_for", &self->empty_for);
  sp_record_bool(record, "direct", &self->direct);
  sp_record_bool(record, "sears_silver", &self->sears_silver);
  sp_record_bool(record, "blade_meets_armor", &self->blade_meets_armor);
  sp_record_bool(record, "solid_blade", &self->solid_blade);
  sp_record_set(record, "marks", SP_TYPE_DAMAGE_MARK, &self->marks);
  sp_record_bool(passive, "always", &self->passive_always);
  sp_record_bool(passive, "when_dead", &self->passive_when_dead);
  return self;
}

const SpAttackDamage *
sp_record_attack_damage(JsonObject *record, const char *key)
{
  return sp_record_reference(record, key, SP_CATALOGUE_DAMAGE_TYPES, sp_attack_damage_new);
}
