/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-item-type.h"

#include "catalogue/sp-catalogue.h"

static void
read_weapon_dice(JsonObject *record, SpWeaponDice *dice)
{
  *dice = (SpWeaponDice){0};
  sp_record_dice(record, "main", &dice->main);
  sp_record_dice(record, "bonus", &dice->bonus);
  sp_record_int(record, "flat", &dice->flat);
  sp_record_bool(record, "exploding", &dice->exploding);
  sp_record_int(record, "explode_bonus", &dice->explode_bonus);
  sp_record_bool(record, "lucky", &dice->lucky);
}

static void
read_dice_pair(JsonObject *record, const char *key, SpDicePair *pair)
{
  JsonObject *object = sp_record_object(record, key);

  if (!object)
    return;
  read_weapon_dice(sp_record_object(object, "small"), &pair->small);
  read_weapon_dice(sp_record_object(object, "large"), &pair->large);
}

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
add_properties(SpItemType *self, JsonObject *record)
{
  static const char *const keys[] = {"properties", "carried_properties"};
  GPtrArray *ids = g_ptr_array_new();

  for (const char *const *id = self->property_ids; *id; id++)
    g_ptr_array_add(ids, (gpointer)*id);
  for (guint k = 0; k < G_N_ELEMENTS(keys); k++) {
    SpPropertySet set = 0;

    sp_record_set(record, keys[k], SP_TYPE_PROPERTY, &set);
    self->properties |= set;
    for (guint i = 0; i < sp_record_length(record, keys[k]); i++) {
      JsonArray *array = json_object_get_array_member(record, keys[k]);
      const char *id = sp_record_intern(json_array_get_string_element(array, i));

      if (!g_ptr_array_find(ids, id, NULL))
        g_ptr_array_add(ids, (gpointer)id);
    }
  }
  g_ptr_array_add(ids, NULL);
  self->property_ids = (const char *const *)g_ptr_array_free(ids, FALSE);
}

static void
read_attributes(SpItemType *self, JsonObject *record)
{
  JsonObject *attributes = sp_record_object(record, "attributes");
  JsonObject *scaling = sp_record_object(record, "scaling");

  self->changes_attributes |= attributes != NULL;
  for (int i = 0; i < SP_N_ATTRIBUTES; i++) {
    const char *id = sp_enum_id(SP_TYPE_ATTRIBUTE, i);
    JsonObject *change = sp_record_object(attributes, id);

    if (attributes)
      self->attributes[i] = (SpAttributeChange){0};
    sp_record_int(change, "set", &self->attributes[i].set);
    sp_record_int(change, "add", &self->attributes[i].add);
    sp_record_int(change, "per_enchantment", &self->attributes[i].per_enchantment);
    if (scaling)
      self->scaling[i] = 0;
    sp_record_double(scaling, id, &self->scaling[i]);
  }
}

static void
read_wielding(SpItemType *self, JsonObject *record)
{
  int bulk = 0;

  self->skill = sp_record_skill(record, "skill", self->skill);
  if (json_object_has_member(record, "other_skills")) {
    JsonArray *skills = json_object_get_array_member(record, "other_skills");

    self->n_other_skills = (int)json_array_get_length(skills);
    for (int i = 0; i < self->n_other_skills; i++)
      self->other_skills[i] = sp_catalogue_find_skill(json_array_get_string_element(skills, i));
  }
  sp_record_int(record, "bulk", &bulk);
  self->bulk += bulk;
  sp_record_item_match(record, "offhand_with", &self->offhand_with);
  sp_record_strings(record, "offhand_roles", &self->offhand_roles);

  sp_record_int(record, "to_hit", &self->to_hit);
  sp_record_int(record, "accuracy", &self->accuracy);
  sp_record_roll(record, "holy_accuracy", &self->holy_accuracy);
  if (json_object_has_member(record, "leading_blow"))
    self->leading_blow = sp_record_extra_blow(sp_record_object(record, "leading_blow"));
  sp_record_int(record, "extra_strikes", &self->extra_strikes);
  sp_record_int(record, "extra_ends", &self->extra_ends);
}

static void
read_damage(SpItemType *self, JsonObject *record)
{
  JsonObject *poison = sp_record_object(record, "poison");

  read_sets(record, "style_types", SP_TYPE_TRAIT, SP_N_STYLES, SP_TYPE_DAMAGE_TYPE,
            self->style_types);
  sp_record_dice_changes(record, "dice_first", &self->dice_first);
  sp_record_dice_changes(record, "dice_rule", &self->dice_rule);
  sp_record_dice_changes(record, "dice_on_hit", &self->dice_on_hit);
  sp_record_int(record, "second_blade_sides", &self->second_blade_sides);
  sp_record_int(record, "punch_size", &self->punch_size);
  sp_record_set(record, "punch_types", SP_TYPE_DAMAGE_TYPE, &self->punch_types);
  sp_record_int(record, "general_study", &self->general_study);
  sp_record_roll(record, "poison", &self->poison.roll);
  sp_record_int(poison, "deadly", &self->poison.deadly);
  sp_record_bool(poison, "half_when_resisted", &self->poison.half_when_resisted);

  sp_record_int(record, "silver_dice", &self->silver_dice);
  sp_record_int(record, "holy_dice", &self->holy_dice);
  sp_record_int(record, "holy_sides", &self->holy_sides);
  sp_record_roll(record, "holy_extra", &self->holy_extra);
  self->has_unholy |= json_object_has_member(record, "unholy");
  sp_record_roll(record, "unholy", &self->unholy);
  sp_record_int(record, "law_extra", &self->law_extra);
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
read_powers(SpItemType *self, JsonObject *record)
{
  JsonObject *damage = sp_record_object(record, "damage");
  JsonObject *vorpal = sp_record_object(record, "vorpal");
  JsonObject *brand = sp_record_object(record, "brand");
  SpEffectSet effects = 0;

  sp_record_int(record, "to_hit_die", &self->to_hit_die);
  self->damage.type = sp_record_enum(damage, "type", SP_TYPE_DAMAGE_TYPE, self->damage.type);
  sp_record_dice(damage, "dice", &self->damage.dice);
  sp_record_int(damage, "extra_multiple", &self->damage.multiple);
  sp_record_int(record, "extra_factor", &self->extra_factor);
  sp_record_strings(record, "against", &self->against);
  self->alignment = sp_record_enum(record, "alignment", SP_TYPE_ALIGNMENT, self->alignment);
  sp_record_set(record, "effects", SP_TYPE_EFFECT, &effects);
  self->effects |= effects;
  self->vorpal.kind = sp_record_enum(vorpal, "kind", SP_TYPE_VORPAL_KIND, self->vorpal.kind);
  sp_record_string(vorpal, "only", &self->vorpal.only);
  sp_record_string(vorpal, "prey", &self->vorpal.prey);
  sp_record_int(vorpal, "prey_factor", &self->vorpal.prey_factor);
  sp_record_bool(vorpal, "needs_anatomy", &self->vorpal.needs_anatomy);
  sp_record_dice(brand, "dice", &self->brand_dice);
  sp_record_dice(brand, "reducible_dice", &self->brand_reducible_dice);
  sp_record_bool(record, "any_item", &self->any_item);
  sp_record_strings(record, "other_items", &self->other_items);
}

static void
read_defence(SpItemType *self, JsonObject *record)
{
  JsonObject *haste = sp_record_object(record, "haste");

  sp_record_int(record, "ac", &self->ac);
  sp_record_int(record, "dr", &self->dr);
  sp_record_int(record, "mc", &self->mc);
  sp_record_int(record, "magic_ac", &self->magic_ac);
  sp_record_int(record, "magic_dr", &self->magic_dr);
  sp_record_int(record, "extra_ac", &self->extra_ac);
  sp_record_int(record, "extra_dr", &self->extra_dr);
  sp_record_set(record, "covers", SP_TYPE_BODY_PART, &self->covers);
  self->look = sp_record_enum(record, "look", SP_TYPE_LOOK, self->look);
  sp_record_roll(record, "parry", &self->parry);
  sp_record_double(record, "counter_chance", &self->counter_chance);
  sp_record_ramp(record, "hobble", &self->hobble);
  sp_record_int(haste, "level", &self->haste_level);
  sp_record_int(haste, "speed", &self->haste_speed);
  sp_record_item_match(record, "fast_with", &self->fast_with);
}

/* The keys that an artifact states only for its usual base item. */
static void
read_shape(SpItemType *self, JsonObject *record)
{
  sp_record_int(record, "weight", &self->weight);
  self->weight_material = self->material;
  self->weight_size = self->size == SP_SIZE_DEFAULT ? SP_SIZE_MEDIUM : self->size;
  sp_record_bool(record, "two_handed", &self->two_handed);
  sp_record_set(record, "types", SP_TYPE_DAMAGE_TYPE, &self->types);
  sp_record_set(record, "traits", SP_TYPE_TRAIT, &self->traits);
  read_dice_pair(record, "dice", &self->dice);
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
    self->material = sp_catalogue_find_material(material);
    self->material_varies = false;
  }
  sp_record_bool(record, "material_varies", &self->material_varies);
  sp_record_tags(record, "tags", SP_TYPE_TAG, self->tags, true);
  sp_record_tags(record, "without_tags", SP_TYPE_TAG, self->tags, false);
  add_properties(self, record);
  read_attributes(self, record);
  read_wielding(self, record);
  read_damage(self, record);
  read_traits(self, record);
  read_powers(self, record);
  read_defence(self, record);
}

SpItemType *
sp_item_type_new(JsonObject *record, SpItemClass item_class)
{
  SpItemType *self = g_new(SpItemType, 1);

  *self = (SpItemType){
      .base = self,
      .item_class = item_class,
      .slot = sp_record_enum(record, "slot", SP_TYPE_SLOT,
                             item_class == SP_ITEM_CLASS_RING ? SP_SLOT_LEFT_RING : SP_SLOT_WEAPON),
      .size = SP_SIZE_DEFAULT,
      .bulk = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_MEDIUM),
      .skill = SP_SKILL_NONE,
      .aliases = SP_NO_STRINGS,
      .property_ids = SP_NO_STRINGS,
      .unmodelled = SP_NO_STRINGS,
      .offhand_roles = SP_NO_STRINGS,
      .against = SP_NO_STRINGS,
      .other_items = SP_NO_STRINGS,
      .holy_accuracy = {.flat = 2},
      .scaling = {[SP_ATTRIBUTE_STR] = 1},
      .extra_factor = 1,
      .vorpal = {.prey_factor = 1},
      .silver_dice = 1,
      .holy_dice = 1,
      .ac_per_enchantment = 0.5,
      .dr_per_enchantment = 0.5,
      .weight_class =
          sp_record_enum(record, "weight_class", SP_TYPE_WEIGHT_CLASS, SP_WEIGHT_CLASS_LIGHT),
      .adds = sp_record_enum(record, "adds", SP_TYPE_RING_BONUS, SP_RING_BONUS_NONE),
  };
  read_shared_keys(self, record);
  read_shape(self, record);
  self->base_dice = self->dice;
  read_dice_pair(record, "base_dice", &self->base_dice);
  read_dice_pair(record, "unlit", &self->unlit_dice);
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

SpItemType *
sp_item_type_new_artifact(JsonObject *record, const SpItemType *base)
{
  SpItemType *self = g_memdup2(base, sizeof *base);
  const SpItemType *usual = sp_catalogue_find_item(json_object_get_string_member(record, "item"));
  JsonObject *invoked = sp_record_object(record, "invoked");

  self->is_artifact = true;
  self->aliases = SP_NO_STRINGS;
  self->size = sp_record_enum(record, "size", SP_TYPE_SIZE, SP_SIZE_DEFAULT);
  read_shared_keys(self, record);
  if (base == usual) {
    read_shape(self, record);
  } else {
    SpDamageTypeSet types = 0;

    sp_record_set(record, "types", SP_TYPE_DAMAGE_TYPE, &types);
    self->types |= types & ~usual->types;
  }

  if (invoked) {
    SpItemType *lit = g_memdup2(self, sizeof *self);

    read_shared_keys(lit, invoked);
    read_shape(lit, invoked);
    self->invoked = lit;
  }
  return self;
}
