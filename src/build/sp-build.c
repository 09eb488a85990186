/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build.h"

#include "base/sp-text.h"
#include "catalogue/sp-enum-types.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define TOP(member) SP_KEY_AT("", #member, SpBuild, member)
#define CHARACTER(member) SP_KEY_AT("character", #member, SpBuild, character.member)
#define TARGET(member) SP_KEY_AT("target", #member, SpBuild, target.member)
#define SITUATION(member) SP_KEY_AT("situation", #member, SpBuild, situation.member)
#define ATTRIBUTE(name, index, label, kind)                                                        \
  SP_KEY_AT("character.attributes", name, SpBuild, character.attributes[index]), label, kind,      \
      SP_ATTRIBUTE_MIN, SP_ATTRIBUTE_MAX, 10, STAT

/* The flags of a number on the character sheet. */
#define STAT (SP_KEY_ALWAYS_WRITTEN | SP_KEY_MORE_IS_BETTER)

static bool
is_intrinsic(gconstpointer property)
{
  return ((const SpPropertyInfo *)property)->intrinsic;
}

/* A row is: place, label, kind, min, max, default, flags. */
/* clang-format off */
const SpKey sp_build_keys[] = {
    {"", "format", .kind = SP_KEY_RESERVED},
    {"", "version", .kind = SP_KEY_RESERVED},
    {"", "name", .kind = SP_KEY_RESERVED},
    {"", "notes", .kind = SP_KEY_RESERVED},

    {CHARACTER(role), N_("Role and race"), SP_KEY_ROLE},
    {"character", "race", .kind = SP_KEY_RESERVED},
    {CHARACTER(gender), N_("Gender"), SP_KEY_ENUM, 0, SP_GENDER_MALE, SP_GENDER_FEMALE,
     SP_KEY_ALWAYS_WRITTEN | SP_KEY_PART_OF_ROLE, .get_type = sp_gender_get_type},
    {CHARACTER(alignment), N_("Alignment"), SP_KEY_ENUM, 0, SP_ALIGNMENT_VOID, SP_ALIGNMENT_NONE,
     SP_KEY_ALWAYS_WRITTEN | SP_KEY_PART_OF_ROLE, .get_type = sp_alignment_get_type},
    {CHARACTER(level), N_("Level"), SP_KEY_INT, 1, SP_LEVEL_MAX, 1, STAT},
    {CHARACTER(luck), N_("Luck"), SP_KEY_INT, -SP_LUCK_MAX, SP_LUCK_MAX, 0, STAT},
    {CHARACTER(protection), N_("Protection"), SP_KEY_INT, 0, SP_PROTECTION_MAX, 0, STAT},
    {CHARACTER(speed), N_("Intrinsic speed"), SP_KEY_ENUM, 0, SP_SPEED_VERY_FAST, SP_SPEED_NORMAL,
     SP_KEY_ALWAYS_WRITTEN, .get_type = sp_speed_get_type},
    {ATTRIBUTE("str", SP_ATTRIBUTE_STR, N_("Strength"), SP_KEY_STRENGTH)},
    {ATTRIBUTE("dex", SP_ATTRIBUTE_DEX, N_("Dexterity"), SP_KEY_INT)},
    {ATTRIBUTE("con", SP_ATTRIBUTE_CON, N_("Constitution"), SP_KEY_INT)},
    {ATTRIBUTE("int", SP_ATTRIBUTE_INT, N_("Intelligence"), SP_KEY_INT)},
    {ATTRIBUTE("wis", SP_ATTRIBUTE_WIS, N_("Wisdom"), SP_KEY_INT)},
    {ATTRIBUTE("cha", SP_ATTRIBUTE_CHA, N_("Charisma"), SP_KEY_INT)},
    {CHARACTER(intrinsics), N_("Intrinsics"), SP_KEY_SET, .table = SP_CATALOGUE_PROPERTIES,
     .accepts = is_intrinsic},
    {CHARACTER(breath), N_("Breath"), SP_KEY_RECORD, .table = SP_CATALOGUE_BREATHS},
    {CHARACTER(hp), N_("Maximum hit points"), SP_KEY_OPTIONAL_INT, 1, SP_HP_MAX},
    {CHARACTER(pack), N_("Weight of your pack"), SP_KEY_OPTIONAL_INT, 0, SP_PACK_WEIGHT_MAX},
    {CHARACTER(insight), N_("Insight"), SP_KEY_INT, 0, 100},
    {CHARACTER(sanity), N_("Sanity"), SP_KEY_INT, 0, 100, 100},

    {TOP(skills), N_("Skills"), SP_KEY_SKILLS},
    {TOP(form), N_("Selected form"), SP_KEY_ENUM, 0, SP_N_FORMS - 1, SP_FORM_SHII_CHO,
     SP_KEY_ALWAYS_WRITTEN, .get_type = sp_form_get_type},
    {TOP(gear), N_("Gear"), SP_KEY_GEAR},
    {TOP(ranged), N_("Ranged set-up"), SP_KEY_BOOL},
    {TOP(carried), N_("Carried"), SP_KEY_CARRIED},
    {TOP(spells), N_("Spells"), SP_KEY_SET, .table = SP_CATALOGUE_SPELLS},
    {"", "stash", .kind = SP_KEY_STASH},

    {TARGET(monster), N_("Target"), SP_KEY_RECORD, .table = SP_CATALOGUE_MONSTERS,
     .fallback_id = "soldier-ant"},
    {TARGET(geared), N_("In its usual gear"), SP_KEY_BOOL},
    {TARGET(ac), N_("Target AC"), SP_KEY_OPTIONAL_INT, SP_TARGET_AC_MIN, SP_TARGET_AC_MAX},
    {TARGET(dr), N_("Target DR"), SP_KEY_OPTIONAL_INT, 0, SP_TARGET_DR_MAX},
    {TARGET(hp), N_("Target hit points"), SP_KEY_OPTIONAL_INT, 1, SP_TARGET_HP_MAX},
    {TARGET(weapon), N_("Target's weapon"), SP_KEY_WEAPON},

    {SITUATION(adjacent), N_("Adjacent monsters"), SP_KEY_INT, 1, SP_ADJACENT_MAX, 1},
    {SITUATION(moved), N_("You moved"), SP_KEY_BOOL},
    {SITUATION(target_attacked), N_("Target attacked"), SP_KEY_BOOL},
    {SITUATION(target_approached), N_("Target approached"), SP_KEY_BOOL},
    {SITUATION(spell_recency), N_("Turns left on your last spell"), SP_KEY_INT, 0,
     SP_SPELL_RECENCY_MAX},
    {SITUATION(target_state), N_("Target state"), SP_KEY_ENUM, 0, SP_TARGET_STATE_STUNNED,
     SP_TARGET_STATE_ALERT, .get_type = sp_target_state_get_type},
    {SITUATION(target_saber), N_("Target has a saber"), SP_KEY_BOOL},
    {SITUATION(study), N_("Study"), SP_KEY_INT, 0, SP_STUDY_MAX},
    {SITUATION(flat_footed), N_("Flat-footed"), SP_KEY_BOOL},
    {SITUATION(health), N_("Your health in percent"), SP_KEY_INT, 1, 100, 100},
    {SITUATION(distance), N_("Distance to shoot"), SP_KEY_INT, 1, SP_DISTANCE_MAX, 3},
    {NULL},
};
/* clang-format on */

static const SpKey *
find_in(const SpKey *keys, const char *path)
{
  SP_FOR_KEYS (key, keys) {
    g_autofree char *own = g_strconcat(key->section, *key->section ? "." : "", key->name, NULL);

    if (g_str_equal(own, path))
      return key;
  }
  return NULL;
}

static bool
skills_equal(const SpBuild *self, const SpBuild *other)
{
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    if (sp_build_trained_rank(self, skill) != sp_build_trained_rank(other, skill))
      return false;
  }
  return true;
}

static bool
items_equal(const SpItem *items, const SpItem *others, guint count)
{
  for (guint i = 0; i < count; i++) {
    if (!sp_item_equal(&items[i], &others[i]))
      return false;
  }
  return true;
}

const SpKey *
sp_key_find(const char *path)
{
  g_return_val_if_fail(path != NULL, NULL);

  const SpKey *key = find_in(sp_build_keys, path);

  return key ? key : find_in(sp_item_keys, path);
}

void
sp_build_init(SpBuild *self)
{
  g_return_if_fail(self != NULL);

  SpCharacter *character = &self->character;

  memset(self, 0, sizeof *self);
  SP_FOR_KEYS (key, sp_build_keys) {
    if (sp_key_is_plain(key))
      sp_key_reset(key, self);
  }
  character->role =
      sp_catalogue_find_role("anachrononaut", "human", character->gender, character->alignment);
  character->alignment = character->role->alignments[0];
  for (int i = 0; i < SP_N_SKILLS; i++)
    self->skills[i] = SP_RANK_UNSTATED;
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    self->gear[slot] = sp_item_of(NULL);
  self->target.weapon = sp_item_of(NULL);
}

bool
sp_build_equal(const SpBuild *self, const SpBuild *other)
{
  g_return_val_if_fail(self != NULL && other != NULL, false);

  SP_FOR_KEYS (key, sp_build_keys) {
    if (!sp_build_key_equal(self, other, key))
      return false;
  }
  return true;
}

bool
sp_build_key_equal(const SpBuild *self, const SpBuild *other, const SpKey *key)
{
  if (key->kind == SP_KEY_ROLE)
    return self->character.role == other->character.role;
  if (key->kind == SP_KEY_SKILLS)
    return skills_equal(self, other);
  if (key->kind == SP_KEY_GEAR)
    return items_equal(self->gear, other->gear, SP_N_SLOTS);
  if (key->kind == SP_KEY_WEAPON)
    return sp_item_equal(sp_key_peek(key, self), sp_key_peek(key, other));
  if (key->kind == SP_KEY_CARRIED)
    return self->carried.length == other->carried.length &&
           items_equal(self->carried.items, other->carried.items, self->carried.length);
  if (key->offset == offsetof(SpBuild, ranged))
    return sp_build_has_ranged(self) == sp_build_has_ranged(other);
  return !sp_key_is_plain(key) || sp_key_equal(key, self, other);
}

char *
sp_build_key_describe(const SpBuild *self, const SpKey *key)
{
  const bool is_list = key->kind == SP_KEY_CARRIED;
  const SpItem *items = is_list ? self->carried.items : sp_key_peek(key, self);
  g_autoptr(GString) text = NULL;

  if (key->offset == offsetof(SpBuild, ranged))
    return g_strdup(sp_build_has_ranged(self) ? _("Yes") : _("No"));
  if (!is_list && key->kind != SP_KEY_WEAPON)
    return sp_key_describe(key, self);
  text = g_string_new(NULL);
  for (guint i = 0; i < (is_list ? self->carried.length : 1) && items[i].type; i++) {
    g_autofree char *name = sp_item_describe_fully(&items[i]);

    sp_text_append_entry(text, "%s", name);
  }
  return g_strdup(text->len > 0 ? text->str : _("None"));
}

bool
sp_build_has_ranged(const SpBuild *self)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_RANGED) {
    if (self->gear[slot].type)
      return true;
  }
  return self->ranged;
}

SpSize
sp_build_default_size(const SpBuild *self, SpSlot slot)
{
  const SpSize wearer = self->character.role->size;
  const SpItemType *ammo = self->gear[SP_SLOT_AMMO].type;
  const SpSlotSet held =
      self->gear[SP_SLOT_RANGED_WEAPON].type ? SP_SLOTS_RANGED_HANDS : SP_SLOTS_HANDS;

  if (slot != SP_SLOT_AMMO || !ammo)
    return wearer;
  if (ammo->ranged.ammo_class == SP_AMMO_CLASS_STONE)
    return SP_SIZE_MEDIUM;
  SP_FOR_SLOTS (hand, held) {
    if (self->gear[hand].type && self->gear[hand].type->ranged.fires)
      return sp_item_size(&self->gear[hand], wearer);
  }
  return wearer;
}

const SpBreath *
sp_character_breath(const SpCharacter *self)
{
  /* The file lists the default first. */
  return self->breath ? self->breath : sp_catalogue_record(SP_CATALOGUE_BREATHS, 0);
}

const char *
sp_character_role_name(const SpCharacter *self)
{
  const SpRole *role = self->role;

  return self->gender == SP_GENDER_FEMALE && role->role_name_female ? role->role_name_female
                                                                    : role->role_name;
}

SpRank
sp_build_trained_rank(const SpBuild *self, SpSkill skill)
{
  if (self->skills[skill] != SP_RANK_UNSTATED)
    return self->skills[skill];
  return MIN(self->character.role->skill_caps[skill], SP_RANK_UNSKILLED);
}

void
sp_build_set_rank(SpBuild *self, SpSkill skill, SpRank rank)
{
  self->skills[skill] = SP_RANK_UNSTATED;
  if (sp_build_trained_rank(self, skill) != rank)
    self->skills[skill] = rank;
}

int
sp_target_hp(const SpTarget *self)
{
  return self->hp.is_set ? self->hp.value : MAX(1, (int)floor(self->monster->hp + 0.5));
}
