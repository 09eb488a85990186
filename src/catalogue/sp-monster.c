/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-monster.h"

#include "catalogue/sp-item-tables.h"

#include <glib/gi18n.h>

static const char *const ATTACK_NAMES[] = {
    [SP_ATTACK_TYPE_WEAPON] = N_("Weapon"),
    [SP_ATTACK_TYPE_MANY_ARMED_WEAPON] = N_("Flurry of weapons"),
    [SP_ATTACK_TYPE_JUGGLED_WEAPON] = N_("Juggled weapon"),
    [SP_ATTACK_TYPE_OFFHAND_WEAPON] = N_("Off-hand weapon"),
    [SP_ATTACK_TYPE_EXTRA_WEAPON] = N_("Extra weapon"),
    [SP_ATTACK_TYPE_MIRRORED_WEAPON] = N_("Mirrored weapon"),
    [SP_ATTACK_TYPE_CLAW] = N_("Claw"),
    [SP_ATTACK_TYPE_REND] = N_("Rend"),
    [SP_ATTACK_TYPE_HUG] = N_("Hug"),
    [SP_ATTACK_TYPE_KICK] = N_("Kick"),
    [SP_ATTACK_TYPE_BITE] = N_("Bite"),
    [SP_ATTACK_TYPE_BUTT] = N_("Butt"),
    [SP_ATTACK_TYPE_STING] = N_("Sting"),
    [SP_ATTACK_TYPE_TAIL] = N_("Tail"),
    [SP_ATTACK_TYPE_TENTACLE] = N_("Tentacle"),
    [SP_ATTACK_TYPE_TONGUE] = N_("Tongue"),
    [SP_ATTACK_TYPE_TOUCH] = N_("Touch"),
    [SP_ATTACK_TYPE_VINE] = N_("Vine"),
    [SP_ATTACK_TYPE_WHIP] = N_("Lash"),
    [SP_ATTACK_TYPE_WING] = N_("Wing"),
    [SP_ATTACK_TYPE_REACH] = N_("Reaching blow"),
    [SP_ATTACK_TYPE_REACH_BITE] = N_("Reaching bite"),
    [SP_ATTACK_TYPE_LONG_REACH] = N_("Far-reaching blow"),
    [SP_ATTACK_TYPE_LONG_REACH_BITE] = N_("Far-reaching bite"),
    [SP_ATTACK_TYPE_AUTOMATIC] = N_("Unerring blow"),
    [SP_ATTACK_TYPE_SHIFTING] = N_("Shifting attack"),
    [SP_ATTACK_TYPE_SPIRIT_BLADE] = N_("Spirit blade"),
    [SP_ATTACK_TYPE_VOMIT] = N_("Vomit"),
};

static const char *const POWER_NAMES[] = {
    [SP_POWER_KIND_SPELL] = N_("spells"),
    [SP_POWER_KIND_SUMMON] = N_("summoning"),
    [SP_POWER_KIND_GAZE] = N_("gaze"),
    [SP_POWER_KIND_GLARE] = N_("glare"),
    [SP_POWER_KIND_BREATH] = N_("breath"),
    [SP_POWER_KIND_BEAM] = N_("beam"),
    [SP_POWER_KIND_SPLASH] = N_("splash"),
    [SP_POWER_KIND_SPIT] = N_("spit"),
    [SP_POWER_KIND_VOLLEY] = N_("volley"),
    [SP_POWER_KIND_ENGULF] = N_("engulfing"),
    [SP_POWER_KIND_EXPLODE] = N_("explosion"),
    [SP_POWER_KIND_DEATH_BLAST] = N_("dying blast"),
    [SP_POWER_KIND_MIND_BLAST] = N_("mind blast"),
    [SP_POWER_KIND_FREE_BLOW] = N_("free blows"),
};

G_STATIC_ASSERT(G_N_ELEMENTS(ATTACK_NAMES) == SP_N_ATTACK_TYPES);
G_STATIC_ASSERT(G_N_ELEMENTS(POWER_NAMES) == SP_N_POWER_KINDS);

static SpAttack
read_attack(JsonObject *record)
{
  SpAttack attack = {
      .type = sp_record_enum(record, "type", SP_TYPE_ATTACK_TYPE, SP_ATTACK_TYPE_WEAPON),
      .damage = sp_record_attack_damage(record, "damage"),
      .after_hit = sp_record_attack_damage(record, "after_hit"),
  };

  if (!attack.after_hit)
    attack.after_hit = attack.damage;
  sp_record_dice(record, "dice", &attack.dice);
  sp_record_dice(record, "more_dice", &attack.more_dice);
  sp_record_bool(record, "ignores_armor", &attack.ignores_armor);
  sp_record_bool(record, "off_hand", &attack.off_hand);
  sp_record_bool(record, "repeats", &attack.repeats);
  return attack;
}

static void
read_attacks(SpMonster *self, JsonObject *record)
{
  JsonObject *passive = sp_record_object(record, "passive");
  SpAttack *attacks = g_new(SpAttack, sp_record_length(record, "attacks"));
  SpSpecial *specials = g_new0(SpSpecial, sp_record_length(record, "specials"));

  sp_record_double(record, "attack_bonus", &self->attack_bonus);
  sp_record_roll(record, "accuracy", &self->accuracy);
  sp_record_set(record, "skin", SP_TYPE_HATE, &self->skin);
  self->passive.damage = sp_record_attack_damage(passive, "damage");
  sp_record_dice(passive, "dice", &self->passive.dice);

  self->attacks = attacks;
  self->n_attacks = (int)sp_record_length(record, "attacks");
  g_assert(self->n_attacks <= SP_MAX_ATTACKS);
  for (int i = 0; i < self->n_attacks; i++)
    attacks[i] = read_attack(sp_record_element(record, "attacks", i));

  self->specials = specials;
  self->n_specials = (int)sp_record_length(record, "specials");
  for (int i = 0; i < self->n_specials; i++) {
    JsonObject *special = sp_record_element(record, "specials", i);

    specials[i].kind = sp_record_enum(special, "kind", SP_TYPE_POWER_KIND, SP_POWER_KIND_SPELL);
    sp_record_string(special, "effect", &specials[i].effect);
    sp_record_guards(special, "stopped_by", &specials[i].stopped_by);
  }
}

static SpKitItem
read_item(JsonObject *kit, const char *key)
{
  JsonObject *record = sp_record_object(kit, key);
  const SpItemType *artifact = sp_record_reference(record, "artifact", SP_CATALOGUE_ARTIFACTS,
                                                   sp_item_maker(SP_CATALOGUE_ARTIFACTS));
  const char *id = NULL;
  SpKitItem item = {
      .material = sp_record_reference(record, "material", SP_CATALOGUE_MATERIALS, sp_material_new),
      .size = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_DEFAULT),
      .buc = sp_record_enum(record, "buc", SP_TYPE_BUC, SP_BUC_UNCURSED),
  };

  sp_record_string(record, "item", &id);
  sp_record_int(record, "enchantment", &item.enchantment);
  sp_record_bool(record, "second_blade", &item.second_blade);
  item.type = id ? sp_catalogue_find_item(id) : NULL;
  if (item.type && artifact)
    item.type = sp_catalogue_rebase_artifact(artifact, item.type);
  if (id && !item.type)
    g_error("data: a monster cannot hold \"%s\"", id);
  return item;
}

static void
read_gear(SpMonster *self, JsonObject *record)
{
  JsonObject *kit = sp_record_object(record, "kit");
  JsonObject *shot = sp_record_object(record, "shot");

  self->kit = (SpKit){read_item(kit, "weapon"), read_item(kit, "offhand")};
  sp_record_bool(kit, "shield", &self->kit.shield);
  sp_record_bool(kit, "enhanced", &self->kit.enhanced);
  self->shot = (SpShotKit){read_item(shot, "launcher"), read_item(shot, "ammo")};
  sp_record_dice(shot, "dice", &self->shot.dice);
  sp_record_double(shot, "shots", &self->shot.shots);
  sp_record_bool(shot, "enhanced", &self->shot.enhanced);
}

static void
read_duelling(SpMonster *self, JsonObject *record)
{
  JsonObject *heals = sp_record_object(record, "heals");
  JsonObject *soul = sp_record_object(record, "soul");

  self->duel_speed = self->speed;
  self->behaviours = SP_NO_STRINGS;
  sp_record_int(record, "healing", &self->healing);
  sp_record_int(record, "duel_speed", &self->duel_speed);
  sp_record_int(record, "leaks", &self->leaks);
  sp_record_double(soul, "gift", &self->soul[0]);
  sp_record_double(soul, "to_the_great", &self->soul[1]);
  sp_record_double(heals, "rate", &self->heal_rate);
  sp_record_double(heals, "mean", &self->heal_mean);
  sp_record_strings(record, "behaviours", &self->behaviours);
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

gpointer
sp_monster_new(JsonObject *record)
{
  SpMonster *self = g_new(SpMonster, 1);

  *self = (SpMonster){
      .size = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_MEDIUM),
      .alignment = sp_record_enum(record, "alignment", SP_TYPE_ALIGNMENT, SP_ALIGNMENT_NONE),
      .martial_skill = sp_record_enum(record, "martial_skill", SP_TYPE_RANK, SP_RANK_UNSKILLED),
      .unmodelled = SP_NO_STRINGS,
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
  read_attacks(self, record);
  read_gear(self, record);
  read_duelling(self, record);
  return self;
}

const SpSpecialAttacks *
sp_monster_special_attacks(const SpMonster *self)
{
  return sp_table_get(SP_CATALOGUE_SPECIAL_ATTACKS,
                      sp_table_find(SP_CATALOGUE_SPECIAL_ATTACKS, self->id),
                      sp_special_attacks_new);
}

const char *
sp_attack_type_name(SpAttackType type)
{
  return _(ATTACK_NAMES[type]);
}

const char *
sp_power_kind_name(SpPowerKind kind)
{
  return _(POWER_NAMES[kind]);
}
