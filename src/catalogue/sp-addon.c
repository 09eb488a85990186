/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-addon.h"

static void
read_weapon_keys(SpAddon *self, JsonObject *record)
{
  JsonObject *artifact = sp_record_object(record, "artifact");

  sp_record_set(record, "types", SP_TYPE_DAMAGE_TYPE, &self->types);
  sp_record_set(record, "extra_traits", SP_TYPE_TRAIT, &self->traits);
  sp_record_int(record, "bulk", &self->bulk);
  sp_record_ramp(record, "min_sides", &self->min_sides);
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    self->scaling_times[attribute] = 1;
  sp_record_scaling(record, "scaling_times", 1, self->scaling_times);
  sp_record_scaling(record, "scaling_add", 0, self->scaling_add);
  sp_record_int(record, "thick_skin_divisor", &self->thick_skin_divisor);
  sp_record_artifact_damage(artifact ? artifact : record, &self->damage);
  self->makes_artifact = artifact != NULL;
  sp_record_int(artifact, "to_hit_die", &self->artifact.to_hit_die);
  sp_record_weapon_dice(artifact, "lit_dice", &self->artifact.lit_dice);
  sp_record_bool(artifact, "offhand_with_same", &self->artifact.offhand_with_same);
}

static void
read_look_keys(SpAddon *self, JsonObject *record)
{
  const char *material = NULL;

  sp_record_int(record, "ac", &self->ac);
  sp_record_int(record, "dr", &self->dr);
  sp_record_int(record, "magic_ac", &self->magic_ac);
  sp_record_int(record, "magic_dr", &self->magic_dr);
  sp_record_bool(record, "halves", &self->halves);
  sp_record_set(record, "guards", SP_TYPE_GUARD, &self->guards);
  sp_record_double(record, "cha_helm", &self->cha_helm);
  sp_record_string(record, "material", &material);
  self->material = material ? sp_material_find(material) : NULL;
}

gpointer
sp_addon_new(JsonObject *record)
{
  SpAddon *self = g_new(SpAddon, 1);

  *self = (SpAddon){
      .on = sp_record_enum(record, "on", SP_TYPE_ADDON_HOST, SP_ADDON_HOST_ANY),
      .place = sp_record_enum(record, "place", SP_TYPE_NAME_PLACE, SP_NAME_PLACE_PROPERTY),
      .unmodelled = SP_NO_STRINGS,
      .insight_from = 1,
      .materials = SP_NO_STRINGS,
      .words = SP_NO_STRINGS,
      .unidentified_words = SP_NO_STRINGS,
  };
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_item_match(record, "fits", &self->fits);
  sp_record_properties(record, "properties", &self->properties);
  sp_record_strings(record, "unmodelled", &self->unmodelled);
  sp_record_strings(record, "words", &self->words);
  sp_record_strings(record, "unidentified_words", &self->unidentified_words);
  sp_record_string(record, "color", &self->color);
  sp_record_string(record, "appearance", &self->appearance);
  sp_record_int(record, "insight_from", &self->insight_from);
  sp_record_strings(record, "materials", &self->materials);
  sp_record_set(record, "not_in", SP_TYPE_SLOT, &self->not_in);
  sp_record_powers(record, "powers", &self->powers);
  sp_record_tags(record, "tags", SP_TYPE_TAG, self->tags, true);
  sp_record_tags(record, "without_tags", SP_TYPE_TAG, self->without_tags, true);
  self->changes_attributes = sp_record_attribute_changes(record, self->attributes);
  read_weapon_keys(self, record);
  read_look_keys(self, record);
  return self;
}

void
sp_record_scaling(JsonObject *record, const char *key, double missing,
                  double scaling[SP_N_ATTRIBUTES])
{
  JsonObject *object = sp_record_object(record, key);

  for (int i = 0; object && i < SP_N_ATTRIBUTES; i++) {
    scaling[i] = missing;
    sp_record_double(object, sp_enum_id(SP_TYPE_ATTRIBUTE, i), &scaling[i]);
  }
}

bool
sp_record_attribute_changes(JsonObject *record, SpAttributeChange changes[SP_N_ATTRIBUTES])
{
  JsonObject *attributes = sp_record_object(record, "attributes");

  for (int i = 0; attributes && i < SP_N_ATTRIBUTES; i++) {
    JsonObject *change = sp_record_object(attributes, sp_enum_id(SP_TYPE_ATTRIBUTE, i));

    changes[i] = (SpAttributeChange){0};
    sp_record_int(change, "set", &changes[i].set);
    sp_record_int(change, "add", &changes[i].add);
    sp_record_int(change, "per_enchantment", &changes[i].per_enchantment);
  }
  return attributes != NULL;
}

void
sp_record_artifact_damage(JsonObject *record, SpArtifactDamage *damage)
{
  JsonObject *object = sp_record_object(record, "damage");

  damage->type = sp_record_enum(object, "type", SP_TYPE_DAMAGE_TYPE, damage->type);
  sp_record_dice(object, "dice", &damage->dice);
  sp_record_int(object, "extra_multiple", &damage->multiple);
}
