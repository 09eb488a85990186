/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-equipped.h"

#include "build/sp-item-fit.h"

#include <string.h>

enum {
  ARTIFACT_THICK_SKIN_DIVISOR = 4,
};

static void
add_attributes(SpEquipped *self, const SpAddon *addon)
{
  if (!self->changes_attributes)
    memset(self->attributes, 0, sizeof self->attributes);
  self->changes_attributes = true;
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    if (self->attributes[attribute].per_enchantment == 0)
      self->attributes[attribute].per_enchantment = addon->attributes[attribute].per_enchantment;
}

static void
add_scaling(SpEquipped *self, const SpAddon *addon)
{
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    self->scaling[attribute] =
        self->scaling[attribute] * addon->scaling_times[attribute] + addon->scaling_add[attribute];
}

static void
add_powers(SpEquipped *self, const SpAddon *addon)
{
  g_assert(self->n_addons < SP_MAX_ADDONS);
  self->addons[self->n_addons++] = addon;
  self->powers.effects |= addon->powers.effects;
}

static void
lay_over(SpEquipped *self, const SpAddon *addon)
{
  if ((addon->materials[0] &&
       !(self->material && g_strv_contains(addon->materials, self->material->id))) ||
      SP_HAS(addon->not_in, self->record->slot))
    return;
  add_powers(self, addon);
  for (SpTag tag = 0; tag < SP_N_TAGS; tag++)
    self->tags[tag] = (self->tags[tag] || addon->tags[tag]) && !addon->without_tags[tag];
  self->properties = sp_properties_union(self->properties, addon->properties);
  self->added_types |= self->lit_saber ? 0 : addon->types;
  self->types |= self->added_types;
  self->extra_traits |= addon->traits;
  self->bulk += addon->bulk;
  self->min_sides = MAX(self->min_sides, sp_ramp_at(addon->min_sides, self->record->kind_size));
  if (addon->thick_skin_divisor > 0 && !self->is_artifact &&
      (!self->thick_skin_divisor || addon->thick_skin_divisor < self->thick_skin_divisor))
    self->thick_skin_divisor = addon->thick_skin_divisor;
  if (addon->damage.type != SP_DAMAGE_TYPE_NONE)
    self->damage = addon->damage;
  if (addon->changes_attributes && addon != self->record->look)
    add_attributes(self, addon);
  if (addon != self->item->hilt || !self->is_artifact)
    add_scaling(self, addon);
}

static void
lay_over_all(SpEquipped *self, SpCatalogueTable table, SpIdSet own, SpIdSet stated)
{
  for (guint i = 0; i < G_N_ELEMENTS(own.words); i++)
    own.words[i] |= stated.words[i];
  SP_FOR_IDS (index, own)
    lay_over(self, sp_catalogue_record(table, index));
}

static void
set_gem(SpEquipped *self, const SpAddon *gem)
{
  if (gem->makes_artifact && !self->is_artifact) {
    self->is_artifact = true;
    self->artifact_gem = gem;
    self->to_hit_die = gem->artifact.to_hit_die;
    self->damage = gem->damage;
    self->thick_skin_divisor = ARTIFACT_THICK_SKIN_DIVISOR;
  } else if (self->lit_saber) {
    add_powers(self, gem);
  }
}

static bool
has_addons(const SpItem *item)
{
  const SpItemType *record = item->type;

  return item->coating || item->gem || item->hilt || item->look || record->look ||
         record->invoked || !sp_id_set_is_empty(item->properties) ||
         !sp_id_set_is_empty(record->innate) || !sp_id_set_is_empty(record->coatings);
}

static void
join_addons(SpEquipped *self)
{
  const SpItemType *record = self->record;
  SpItem item = *self->item;
  SpIdSet coating = {0};

  sp_item_drop_misfits(&item);
  if (item.coating)
    sp_id_set_put(&coating, sp_table_find(SP_CATALOGUE_COATINGS, item.coating->id), true);
  self->look = sp_item_look(&item);
  if (record->invoked && item.lit)
    lay_over(self, record->invoked);
  if (item.gem)
    set_gem(self, item.gem);
  if (item.hilt)
    lay_over(self, item.hilt);
  if (self->look)
    lay_over(self, self->look);
  lay_over_all(self, SP_CATALOGUE_ITEM_PROPERTIES, record->innate, item.properties);
  lay_over_all(self, SP_CATALOGUE_COATINGS, record->coatings, coating);
}

static SpFactSet
facts_of(const SpEquipped *self, SpSize holder)
{
  static const SpFact by_buc[] = {
      [SP_BUC_UNCURSED] = SP_FACT_UNCURSED,
      [SP_BUC_BLESSED] = SP_FACT_BLESSED,
      [SP_BUC_CURSED] = SP_FACT_CURSED,
  };
  const bool lit = self->lit_saber || (self->record->invoked && self->item->lit);

  return SP_BIT(by_buc[self->buc]) | SP_BIT_IF(lit, SP_FACT_LIT) |
         SP_BIT_IF(self->second_blade, SP_FACT_SECOND_BLADE) |
         SP_BIT_IF(self->size >= holder, SP_FACT_FULL_SIZE);
}

const SpEquipped *
sp_equip(SpEquipped *self, const SpItem *item, SpSize holder)
{
  const SpItemType *record = item ? item->type : NULL;

  self->item = record ? item : NULL;
  self->record = record;
  if (!record)
    return NULL;

  self->name = record->name;
  self->material = sp_item_material(item);
  self->size = sp_item_size(item, holder);
  self->enchantment = item->enchantment;
  self->buc = item->buc;
  self->erosion = item->erosion;
  self->style = item->style;
  self->lit_saber = sp_item_is_lit_saber(item);
  self->unlit_saber = record->tags[SP_TAG_LIGHTSABER] && !self->lit_saber;
  self->second_blade = item->second_blade;
  self->facts = facts_of(self, holder);
  memcpy(self->tags, record->tags, sizeof self->tags);
  self->powers = record->powers;
  self->properties = record->properties;
  self->types = self->unlit_saber ? record->unlit_types : record->types;
  self->extra_traits = record->extra_traits;
  self->bulk = record->bulk;
  self->damage = record->damage;
  memcpy(self->scaling, record->scaling, sizeof self->scaling);
  self->added_types = 0;
  self->min_sides = 0;
  self->thick_skin_divisor = record->is_artifact ? ARTIFACT_THICK_SKIN_DIVISOR : 0;
  self->changes_attributes = record->changes_attributes;
  if (record->changes_attributes)
    memcpy(self->attributes, record->attributes, sizeof self->attributes);
  self->look = self->artifact_gem = NULL;
  self->is_artifact = record->is_artifact;
  self->to_hit_die = record->to_hit_die;
  self->n_addons = 0;
  if (has_addons(item))
    join_addons(self);
  return self;
}

const SpEquipped *
sp_equip_worn_powers(SpEquipped *self, const SpItem *item, SpSize holder)
{
  if (!sp_equip(self, item, holder))
    return NULL;
  self->powers = self->record->worn_powers;
  self->n_addons = 0;
  return self;
}
