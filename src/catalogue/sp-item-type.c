/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-item-type.h"

#include <glib/gi18n.h>
#include <string.h>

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
  sp_record_int(record, "size_allowance", &self->size_allowance);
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
  sp_record_scaling(record, "scaling", 0, self->scaling);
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
  sp_record_ramp(record, "hobble", &self->hobble);
}

static void
read_body(SpItemType *self, JsonObject *record)
{
  SpPropertySet without = {0};

  sp_record_properties(record, "properties", &self->properties);
  sp_record_bool(record, "unique", &self->unique);
  sp_record_set(record, "guards", SP_TYPE_GUARD, &self->guards);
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
add_ids(JsonObject *record, const char *key, SpCatalogueTable table, SpIdSet *set)
{
  for (guint i = 0; i < sp_record_length(record, key); i++)
    sp_id_set_put(set, sp_table_require(table, sp_record_string_at(record, key, i)), true);
}

static void
read_additions(SpItemType *self, JsonObject *record)
{
  const char *look = NULL;
  const char *blood_form = NULL;

  sp_record_powers(record, "worn_powers", &self->worn_powers);
  add_ids(record, "innate", SP_CATALOGUE_ITEM_PROPERTIES, &self->innate);
  add_ids(record, "coatings", SP_CATALOGUE_COATINGS, &self->coatings);
  sp_record_int(record, "insight_from", &self->insight_from);
  sp_record_string(record, "look", &look);
  if (look)
    self->look =
        sp_table_get(SP_CATALOGUE_LOOKS, sp_table_require(SP_CATALOGUE_LOOKS, look), sp_addon_new);
  sp_record_string(record, "blood_form", &blood_form);
  if (blood_form)
    self->blood_form = sp_material_find(blood_form);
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
  self->changes_attributes |= sp_record_attribute_changes(record, self->attributes);
  read_additions(self, record);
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
  return sp_item_type_is_launcher(self) ? SP_SLOT_RANGED_WEAPON : SP_SLOT_AMMO;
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
      .kind_size = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_MEDIUM),
      .insight_from = 1,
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

  sp_record_artifact_damage(shape, &damage);
  if (shape && sp_item_type_is_launcher(self))
    self->damage = damage;
}

/* An artifact that changes shape has keys of its own for each other base item, or for any ring. */
static void
take_shape(SpItemType *self, JsonObject *record)
{
  const char *key = self->item_class == SP_ITEM_CLASS_RING ? "ring" : self->base->id;
  JsonObject *shape = sp_record_object(sp_record_object(record, "shapes"), key);

  if (!shape) {
    sp_record_value(record, "shapes");
    return;
  }
  read_shared_keys(self, shape);
  read_shape(self, shape);
  if (sp_record_object(shape, "damage"))
    self->damage = (SpArtifactDamage){0};
  sp_record_artifact_damage(shape, &self->damage);
  sp_data_check_read(json_object_get_member(sp_record_object(record, "shapes"), key), self->id);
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
  sp_record_artifact_damage(record, &self->damage);
  read_launcher_damage(self, record);
  sp_record_int(record, "to_hit_die", &self->to_hit_die);
  sp_record_words(record, "against", &self->against);
  self->alignment = sp_record_enum(record, "alignment", SP_TYPE_ALIGNMENT, self->alignment);
  sp_record_bool(record, "any_item", &self->any_item);
  sp_record_bool(record, "any_ring", &self->any_ring);
  sp_record_strings(record, "other_items", &self->other_items);
  if (sp_record_object(record, "invoked"))
    self->invoked = sp_addon_new(sp_record_object(record, "invoked"));
  if (base == usual) {
    read_shape(self, record);
  } else {
    SpDamageTypeSet types = 0;

    sp_record_set(record, "types", SP_TYPE_DAMAGE_TYPE, &types);
    self->types |= types & ~usual->types;
  }
  take_shape(self, record);
  return self;
}

char *
sp_item_type_with_article(const SpItemType *self)
{
  const bool plural = g_str_has_suffix(self->name, "s") && !g_str_has_suffix(self->name, "ss") &&
                      !strstr(self->name, " of ");

  if (self->is_artifact || plural || self->slot == SP_SLOT_GLOVES || self->slot == SP_SLOT_BOOTS)
    return g_strdup(self->name);
  /* The names are the game's, and so in English. */
  return g_strconcat(strchr("aeio", self->name[0]) ? "an " : "a ", self->name, NULL);
}

char *
sp_item_type_name_own(const SpItemType *self)
{
  return self->is_artifact ? g_strdup(self->name) : g_strdup_printf(_("your %s"), self->name);
}

const char *
sp_item_type_bare_name(const SpItemType *self)
{
  return self->name + (g_str_has_prefix(self->name, "The ") ? strlen("The ") : 0);
}
