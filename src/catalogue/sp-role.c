/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-role.h"

#include "catalogue/sp-strength.h"

static void
read_attributes(JsonObject *record, const char *key, int values[SP_N_ATTRIBUTES])
{
  JsonObject *object = sp_record_object(record, key);

  for (int i = 0; i < SP_N_ATTRIBUTES; i++) {
    const char *id = sp_enum_id(SP_TYPE_ATTRIBUTE, i);
    JsonNode *node = sp_record_value(object, id);

    values[i] = SP_ATTRIBUTE_MIN;
    if (node && json_node_get_value_type(node) == G_TYPE_STRING) {
      sp_strength_parse(json_node_get_string(node), &values[i]);
    } else if (node) {
      values[i] = (int)json_node_get_int(node);
      if (i == SP_ATTRIBUTE_STR)
        values[i] = sp_strength_from_plain(values[i]);
    }
  }
}

static void
read_ranks(JsonObject *record, const char *key, SpRank ranks[SP_N_SKILLS])
{
  JsonObject *object = sp_record_object(record, key);

  for (guint skill = 0; skill < SP_N_SKILLS; skill++)
    ranks[skill] = sp_record_enum(object, sp_catalogue_id(SP_CATALOGUE_SKILLS, skill), SP_TYPE_RANK,
                                  SP_RANK_RESTRICTED);
}

static void
read_identity(SpRole *self, JsonObject *record)
{
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "role", &self->role);
  sp_record_string(record, "role_name", &self->role_name);
  sp_record_string(record, "role_name_female", &self->role_name_female);
  sp_record_string(record, "race", &self->race);
  sp_record_string(record, "race_name", &self->race_name);
  sp_record_string(record, "race_adjective", &self->race_adjective);
  sp_record_set(record, "genders", SP_TYPE_GENDER, &self->genders);
  self->n_alignments = (int)sp_record_length(record, "alignments");
  g_assert(self->n_alignments <= SP_N_ALIGNMENTS);
  for (int i = 0; i < self->n_alignments; i++)
    self->alignments[i] = sp_record_enum_at(record, "alignments", i, SP_TYPE_ALIGNMENT);
}

static void
read_properties(SpRole *self, JsonObject *record)
{
  JsonObject *levels = sp_record_object(record, "properties_at");

  for (SpProperty property = 0; levels && property < SP_N_PROPERTIES; property++) {
    int level = SP_ROLE_LEVELS + 1;

    sp_record_int(levels, sp_enum_id(SP_TYPE_PROPERTY, property), &level);
    for (; level <= SP_ROLE_LEVELS; level++)
      sp_properties_add(&self->properties[level], property);
  }
}

static void
read_offence(SpRole *self, JsonObject *record)
{
  const guint n_blows = sp_record_length(record, "extra_blows");

  sp_record_bool(record, "martial_arts", &self->martial_arts);
  sp_record_double(record, "attack_bonus", &self->attack_bonus);
  self->unarmed_attack_bonus = self->lightsaber_attack_bonus = self->attack_bonus;
  sp_record_double(record, "unarmed_attack_bonus", &self->unarmed_attack_bonus);
  sp_record_double(record, "lightsaber_attack_bonus", &self->lightsaber_attack_bonus);
  sp_record_int(record, "accuracy", &self->accuracy);
  sp_record_int(record, "artifact_accuracy", &self->artifact_accuracy);
  sp_record_int(record, "discipline_levels", &self->discipline_levels);
  g_assert(n_blows <= SP_MAX_EXTRA_BLOWS);
  for (guint i = 0; i < n_blows; i++)
    self->extra_blows[i] = sp_record_extra_blow(sp_record_element(record, "extra_blows", i));
  sp_record_item_match(record, "school", &self->school);
  sp_record_item_match(record, "surgical_weapons", &self->surgical_weapons);
  sp_record_item_match(record, "breaking_weapons", &self->breaking_weapons);
  sp_record_int(record, "breaking_bonus", &self->breaking_bonus);
  sp_record_int(record, "punch_factor", &self->punch_factor);
  sp_record_int(record, "sneak_dice", &self->sneak_dice);
  sp_record_item_match(record, "sneak_weapons", &self->sneak_weapons);
  sp_record_int(record, "sneak_weapon_size", &self->sneak_weapon_size);
}

static void
read_start(SpRole *self, JsonObject *record)
{
  JsonNode *kit = sp_record_value(record, "kit");
  JsonNode *kit_female = sp_record_value(record, "kit_female");
  const char *quest = NULL;

  read_attributes(record, "start_attributes", self->start_attributes);
  read_ranks(record, "starting_skills", self->starting_skills);
  sp_record_string(record, "quest", &quest);
  self->quest = sp_table_require(SP_CATALOGUE_QUESTS, quest);
  self->kits[SP_GENDER_MALE] = kit ? json_to_string(kit, FALSE) : NULL;
  self->kits[SP_GENDER_FEMALE] =
      kit_female ? json_to_string(kit_female, FALSE) : self->kits[SP_GENDER_MALE];
}

gpointer
sp_role_new(JsonObject *record)
{
  SpRole *self = g_new(SpRole, 1);

  *self = (SpRole){
      .size = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_MEDIUM),
      .breaths = SP_NO_STRINGS,
      .vitals = sp_record_role_vitals(record),
      .caster = sp_record_caster(record),
      .unmodelled = SP_NO_STRINGS,
      .speed = 12,
      .punch_factor = 1,
      .mercurial_ac = {1, 4, 6},
  };
  read_identity(self, record);
  read_attributes(record, "attribute_min", self->attribute_min);
  read_attributes(record, "attribute_max", self->attribute_max);
  read_ranks(record, "skill_caps", self->skill_caps);
  read_start(self, record);
  read_offence(self, record);
  sp_record_tags(record, "tags", SP_TYPE_ROLE_TAG, self->tags, true);
  sp_record_strings(record, "unmodelled", &self->unmodelled);
  sp_record_int(record, "min_charisma", &self->min_charisma);
  sp_record_int(record, "fast_at", &self->fast_at);
  read_properties(self, record);
  sp_record_strings(record, "breaths", &self->breaths);
  sp_record_set(record, "hates", SP_TYPE_HATE, &self->hates);
  self->defences =
      sp_record_reference(record, "race", SP_CATALOGUE_RACE_DEFENCES, sp_race_defences_new);
  sp_record_int(record, "speed", &self->speed);
  sp_record_int(record, "natural_ac", &self->natural_ac);
  sp_record_ramp(record, "ac_growth", &self->ac_growth);
  sp_record_body_parts(record, "natural_dr", self->natural_dr);
  sp_record_ramp(record, "dr_growth", &self->dr_growth);
  sp_record_ints(record, "mercurial_ac", self->mercurial_ac, SP_N_MERCURIAL_TIERS);
  return self;
}

bool
sp_role_allows_alignment(const SpRole *self, SpAlignment alignment)
{
  for (int i = 0; i < self->n_alignments; i++)
    if (self->alignments[i] == alignment)
      return true;
  return false;
}
