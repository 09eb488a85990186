/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-equipped.h"

#include <string.h>

static void
lay_over(SpEquipped *self, const SpAddition *addition)
{
  for (SpTag tag = 0; tag < SP_N_TAGS; tag++)
    self->tags[tag] = (self->tags[tag] || addition->tags[tag]) && !addition->without_tags[tag];
  self->types |= addition->types;
  self->extra_traits |= addition->traits;
  self->bulk += addition->bulk;
  self->damage = addition->damage;
  memcpy(self->scaling, addition->scaling, sizeof self->scaling);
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
  if (record->invoked && item->lit)
    lay_over(self, record->invoked);
  return self;
}
