/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-item-type.h"

/* An object from the ids of @key_type to sets of @value_type. */
static void
read_sets(JsonObject *record, const char *key, GType key_type, int count, GType value_type,
          guint32 *sets)
{
  JsonObject *object = sp_record_object(record, key);

  for (int i = 0; object && i < count; i++)
    if (sp_enum_id(key_type, i))
      sp_record_set(object, sp_enum_id(key_type, i), value_type, &sets[i]);
}

static void
read_scaling(JsonObject *record, double scaling[SP_N_ATTRIBUTES])
{
  JsonObject *object = sp_record_object(record, "scaling");

  for (int i = 0; object && i < SP_N_ATTRIBUTES; i++) {
    scaling[i] = 0;
    sp_record_double(object, sp_enum_id(SP_TYPE_ATTRIBUTE, i), &scaling[i]);
  }
}

static void
read_artifact_damage(JsonObject *record, SpArtifactDamage *damage)
{
  JsonObject *object = sp_record_object(record, "damage");

  damage->type = sp_record_enum(object, "type", SP_TYPE_DAMAGE_TYPE, damage->type);
  sp_record_dice(object, "dice", &damage->dice);
  sp_record_int(object, "extra_multiple", &damage->multiple);
}

static SpAddition *
addition_new(JsonObject *record)
{
  SpAddition *self = g_new0(SpAddition, 1);

  sp_record_tags(record, "tags", SP_TYPE_TAG, self->tags, true);
  sp_record_tags(record, "without_tags", SP_TYPE_TAG, self->without_tags, true);
  sp_record_set(record, "types", SP_TYPE_DAMAGE_TYPE, &self->types);
  sp_record_set(record, "extra_traits", SP_TYPE_TRAIT, &self->traits);
  sp_record_int(record, "bulk", &self->bulk);
  read_artifact_damage(record, &self->damage);
  read_scaling(record, self->scaling);
  return self;
}

static void
read_attributes(SpItemType *self, JsonObject *record)
{
  JsonObject *attributes = sp_record_object(record, "attributes");

  self->changes_attributes |= attributes != NULL;
  for (int i = 0; attributes && i < SP_N_ATTRIBUTES; i++) {
    JsonObject *change = sp_record_object(attributes, sp_enum_id(SP_TYPE_ATTRIBUTE, i));

    self->attributes[i] = (SpAttributeChange){0};
    sp_record_int(change, "set", &self->attributes[i].set);
    sp_record_int(change, "add", &self->attributes[i].add);
    sp_record_int(change, "per_enchantment", &self->attributes[i].per_enchantment);
  }
}

static void
read_wielding(SpItemType *self, JsonObject *record)
{
  int bulk = 0;

  self->skill = sp_record_skill(record, "skill", self->skill);
  if (sp_record_value(record, "other_skills")) {
    self->n_other_skills = (int)sp_record_length(record, "other_skills");
    g_assert(self->n_other_skills <= SP_MAX_OTHER_SKILLS);
    for (int i = 0; i < self->n_other_skills; i++)
      self->other_skills[i] = sp_skill_of_id(sp_record_string_at(record, "other_skills", i));
  }
  if (sp_record_object(record, "other_skills_when"))
    self->other_skills_when = sp_record_condition(sp_record_object(record, "other_skills_when"));
  sp_record_int(record, "bulk", &bulk);
  self->bulk += bulk;
  sp_record_item_match(record, "offhand_with", &self->offhand_with);
  sp_record_strings(record, "offhand_roles", &self->offhand_roles);
  sp_record_int(record, "to_hit", &self->to_hit);
  sp_record_int(record, "extra_strikes", &self->extra_strikes);
  sp_record_int(record, "extra_ends", &self->extra_ends);
}

static void
read_damage(SpItemType *self, JsonObject *record)
{
  read_sets(record, "style_types", SP_TYPE_TRAIT, SP_N_STYLES, SP_TYPE_DAMAGE_TYPE,
            self->style_types);
  sp_record_dice_changes(record, "dice_first", &self->dice_first);
  sp_record_dice_changes(record, "dice_rule", &self->dice_rule);
  sp_record_dice_changes(record, "dice_on_hit", &self->dice_on_hit);
  sp_record_int(record, "second_blade_sides", &self->second_blade_sides);
  sp_record_int(record, "punch_size", &self->punch_size);
  sp_record_set(record, "punch_types", SP_TYPE_DAMAGE_TYPE, &self->punch_types);
  sp_record_set(record, "sears", SP_TYPE_HATE, &self->sears);
  read_scaling(record, self->scaling);
}

static void
read_traits(SpItemType *self, JsonObject *record)
{
  self->has_traits_by_size |= json_object_has_member(record, "traits_by_size");
  read_sets(record, "traits_by_size", SP_TYPE_SIZE, SP_N_SIZE_VALUES, SP_TYPE_TRAIT,
            self->traits_by_size);
  read_sets(record, "implied_traits", SP_TYPE_TRAIT, SP_N_STYLES, SP_TYPE_TRAIT,
            self->implied_traits);
  sp_record_set(record, "focus_fire_traits", SP_TYPE_TRAIT, &self->focus_fire_traits);
  sp_record_set(record, "extra_traits", SP_TYPE_TRAIT, &self->extra_traits);
}

static void
read_defence(SpItemType *self, JsonObject *record)
{
  sp_record_int(record, "ac", &self->ac);
  sp_record_int(record, "dr", &self->dr);
  sp_record_int(record, "mc", &self->mc);
  sp_record_int(record, "magic_ac", &self->magic_ac);
  sp_record_int(record, "magic_dr", &self->magic_dr);
  sp_record_set(record, "covers", SP_TYPE_BODY_PART, &self->covers);
  self->look = sp_record_enum(record, "look", SP_TYPE_LOOK, self->look);
  sp_record_ramp(record, "hobble", &self->hobble);
}

static void
read_body(SpItemType *self, JsonObject *record)
{
  SpPropertySet without = {0};

  sp_record_properties(record, "properties", &self->properties);
  sp_record_properties(record, "without_properties", &without);
  self->properties = sp_properties_minus(self->properties, without);
  sp_record_properties(record, "carried_properties", &self->carried_properties);
  sp_record_properties(record, "blocks", &self->blocks);
  sp_record_bool(record, "male_only", &self->male_only);
  sp_item_vitals_read(&self->vitals, record);
  sp_item_casting_read(&self->casting, record);
}

/* The keys that an artifact states only for its usual base item. */
static void
read_shape(SpItemType *self, JsonObject *record)
{
  sp_record_int(record, "weight", &self->weight);
  self->weight_material = self->material;
  self->weight_size = self->size == SP_SIZE_DEFAULT ? SP_SIZE_MEDIUM : self->size;
  sp_record_set(record, "types", SP_TYPE_DAMAGE_TYPE, &self->types);
  sp_record_set(record, "traits", SP_TYPE_TRAIT, &self->traits);
  sp_record_dice_pair(record, "dice", &self->dice);
}

static void
read_shared_keys(SpItemType *self, JsonObject *record)
{
  const char *material = NULL;

  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_strings(record, "aliases", &self->aliases);
  sp_record_strings(record, "unmodelled", &self->unmodelled);
  sp_record_string(record, "material", &material);
  if (material) {
    self->material = sp_material_find(material);
    self->material_varies = false;
  }
  sp_record_bool(record, "material_varies", &self->material_varies);
  sp_record_tags(record, "tags", SP_TYPE_TAG, self->tags, true);
  sp_record_tags(record, "without_tags", SP_TYPE_TAG, self->tags, false);
  sp_record_powers(record, "powers", &self->powers);
  read_body(self, record);
  sp_record_set(record, "effects", SP_TYPE_SIDE_EFFECT, &self->side_effects);
  read_attributes(self, record);
  read_wielding(self, record);
  sp_ranged_record_read(&self->ranged, record);
  read_damage(self, record);
  read_traits(self, record);
  read_defence(self, record);
}

static SpSlot
find_usual_slot(const SpItemType *self)
{
  if (self->item_class == SP_ITEM_CLASS_WEAPON)
    return SP_SLOT_WEAPON;
  if (self->item_class == SP_ITEM_CLASS_RING)
    return SP_SLOT_LEFT_RING;
  return self->ranged.kind == SP_RANGED_KIND_LAUNCHER ? SP_SLOT_RANGED_WEAPON : SP_SLOT_AMMO;
}

SpItemType *
sp_item_type_new(JsonObject *record, SpItemClass item_class)
{
  SpItemType *self = g_new(SpItemType, 1);

  *self = (SpItemType){
      .base = self,
      .item_class = item_class,
      .size = SP_SIZE_DEFAULT,
      .weight = item_class == SP_ITEM_CLASS_RING ? SP_RING_WEIGHT : 0,
      .bulk = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_MEDIUM),
      .skill = SP_SKILL_NONE,
      .aliases = SP_NO_STRINGS,
      .unmodelled = SP_NO_STRINGS,
      .offhand_roles = SP_NO_STRINGS,
      .other_items = SP_NO_STRINGS,
      .scaling = {[SP_ATTRIBUTE_STR] = 1},
      .ac_per_enchantment = 0.5,
      .dr_per_enchantment = 0.5,
      .weight_class =
          sp_record_enum(record, "weight_class", SP_TYPE_WEIGHT_CLASS, SP_WEIGHT_CLASS_LIGHT),
  };
  read_shared_keys(self, record);
  self->slot = sp_record_enum(record, "slot", SP_TYPE_SLOT, find_usual_slot(self));
  read_shape(self, record);
  self->base_dice = self->dice;
  sp_record_dice_pair(record, "base_dice", &self->base_dice);
  sp_record_dice_pair(record, "unlit", &self->unlit_dice);
  sp_record_set(sp_record_object(record, "unlit"), "types", SP_TYPE_DAMAGE_TYPE,
                &self->unlit_types);
  self->unlit_is_unarmed = sp_record_skill(sp_record_object(record, "unlit"), "skill",
                                           SP_SKILL_NONE) == SP_SKILL_BARE_HANDED_COMBAT;
  sp_record_double(record, "ac_per_enchantment", &self->ac_per_enchantment);
  sp_record_double(record, "dr_per_enchantment", &self->dr_per_enchantment);
  sp_record_bool(record, "combat", &self->combat);
  sp_record_bool(record, "enchantable", &self->enchantable);
  return self;
}

/* An artifact that can also take the shape of a launcher has another bonus in that one. */
static void
read_launcher_damage(SpItemType *self, JsonObject *record)
{
  JsonObject *shape = sp_record_object(record, "as_launcher");
  SpArtifactDamage damage = {0};

  read_artifact_damage(shape, &damage);
  if (shape && self->ranged.kind == SP_RANGED_KIND_LAUNCHER)
    self->damage = damage;
}

SpItemType *
sp_item_type_new_artifact(JsonObject *record, const SpItemType *base, const SpItemType *usual)
{
  SpItemType *self = g_new(SpItemType, 1);
  bool replaces_powers = false;

  *self = *base;
  self->is_artifact = true;
  self->aliases = SP_NO_STRINGS;
  self->size = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_DEFAULT);
  sp_record_bool(record, "replaces_powers", &replaces_powers);
  if (replaces_powers)
    self->powers = (SpPowers){0};
  read_shared_keys(self, record);
  read_artifact_damage(record, &self->damage);
  read_launcher_damage(self, record);
  sp_record_int(record, "to_hit_die", &self->to_hit_die);
  sp_record_words(record, "against", &self->against);
  self->alignment = sp_record_enum(record, "alignment", SP_TYPE_ALIGNMENT, self->alignment);
  sp_record_bool(record, "any_item", &self->any_item);
  sp_record_bool(record, "any_ring", &self->any_ring);
  sp_record_strings(record, "other_items", &self->other_items);
  if (sp_record_object(record, "invoked"))
    self->invoked = addition_new(sp_record_object(record, "invoked"));
  if (base == usual) {
    read_shape(self, record);
  } else {
    SpDamageTypeSet types = 0;

    sp_record_set(record, "types", SP_TYPE_DAMAGE_TYPE, &types);
    self->types |= types & ~usual->types;
  }
  return self;
}
