/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-monster.h"

static SpAttack
read_attack(JsonObject *record)
{
  SpAttack attack = {
      .type = sp_record_known_enum(record, "type", SP_TYPE_ATTACK_TYPE, SP_ATTACK_TYPE_OTHER),
      .damage =
          sp_record_known_enum(record, "damage", SP_TYPE_ATTACK_DAMAGE, SP_ATTACK_DAMAGE_RIDER),
  };

  sp_record_string(record, "type", &attack.type_id);
  sp_record_string(record, "damage", &attack.damage_id);
  sp_record_dice(record, "dice", &attack.dice);
  sp_record_bool(record, "ignores_armor", &attack.ignores_armor);
  sp_record_int(record, "min_level", &attack.min_level);
  attack.hidden = sp_record_value(record, "min_insight") != NULL;
  attack.hidden |= sp_record_value(record, "needs_sanity") != NULL;
  return attack;
}

static void
read_defences(SpMonster *self, JsonObject *record)
{
  sp_record_int(record, "ac", &self->ac);
  self->ac_worst = self->geared_ac = self->ac;
  sp_record_int(record, "ac_worst", &self->ac_worst);
  sp_record_int(record, "geared_ac", &self->geared_ac);
  sp_record_int(record, "dodge_ac", &self->dodge_ac);
  sp_record_body_parts(record, "dr", self->dr);
  sp_record_body_parts(record, "dr", self->geared_dr);
  sp_record_body_parts(record, "geared_dr", self->geared_dr);
  sp_record_body_parts(record, "aura_dr", self->aura_dr);
  sp_record_int(record, "phased_dr", &self->phased_dr);
  sp_record_int(record, "magic_save", &self->magic_save);
  self->hit_die = self->size == SP_SIZE_GIGANTIC ? 20 : 4 + 2 * self->size;
  sp_record_int(record, "hit_die", &self->hit_die);
  sp_record_int(record, "chaos_sides", &self->chaos_sides);
  sp_record_set(record, "resists", SP_TYPE_DAMAGE_TYPE, &self->resists);
  sp_record_set(record, "vulnerable", SP_TYPE_DAMAGE_TYPE, &self->vulnerable);
  sp_record_set(record, "hates", SP_TYPE_HATE, &self->hates);
}

SpMonster *
sp_monster_new(JsonObject *record)
{
  SpMonster *self = g_new(SpMonster, 1);

  *self = (SpMonster){
      .size = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_MEDIUM),
      .alignment = sp_record_enum(record, "alignment", SP_TYPE_ALIGNMENT, SP_ALIGNMENT_NONE),
      .martial_skill = sp_record_enum(record, "martial_skill", SP_TYPE_RANK, SP_RANK_UNSKILLED),
      .unmodelled = SP_NO_STRINGS,
      .n_attacks = (int)sp_record_length(record, "attacks"),
  };
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_string(record, "symbol", &self->symbol);
  sp_record_string(record, "color", &self->color);
  sp_record_int(record, "level", &self->level);
  sp_record_int(record, "difficulty", &self->difficulty);
  sp_record_int(record, "speed", &self->speed);
  sp_record_double(record, "hp", &self->hp);
  sp_record_tags(record, "tags", SP_TYPE_MONSTER_TAG, self->tags, true);
  sp_record_strings(record, "unmodelled", &self->unmodelled);
  read_defences(self, record);

  sp_record_double(record, "attack_bonus", &self->attack_bonus);
  sp_record_roll(record, "accuracy", &self->accuracy);
  g_assert(self->n_attacks <= SP_MAX_ATTACKS);
  for (int i = 0; i < self->n_attacks; i++)
    self->attacks[i] = read_attack(sp_record_element(record, "attacks", i));
  return self;
}
