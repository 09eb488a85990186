/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-worn-terms.h"

static SpWorn
share_of(const SpHero *self, SpSlot slot)
{
  return sp_hero_try_on(self, &self->build->gear[slot], slot);
}

static void
append_piece(const SpHero *self, SpSlot slot, int value, SpTerms *terms)
{
  sp_terms_append(terms, value, "%+d %s", self->build->gear[slot].enchantment,
                  sp_hero_worn_name(self, slot));
}

void
sp_hero_add_worn_bonus(const SpHero *self, SpWornBonus bonus, int sign, SpSum *sum)
{
  sum->total += sign * self->worn.influence.bonuses[bonus];
  if (!sum->terms)
    return;
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN)
    sp_terms_append(sum->terms, sign * share_of(self, slot).influence.bonuses[bonus], "%s",
                    sp_hero_worn_name(self, slot));
}

void
sp_hero_explain_worn_ac(const SpHero *self, SpTerms *terms)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR)
    append_piece(self, slot, -share_of(self, slot).cover.ac, terms);
}

void
sp_hero_explain_worn_dr(const SpHero *self, SpBodyPart part, SpTerms *terms)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR)
    append_piece(self, slot, share_of(self, slot).listed_dr[part], terms);
}

const char *
sp_hero_worn_name(const SpHero *self, SpSlot slot)
{
  const SpItemType *type = self->build->gear[slot].type;

  return type ? type->name : "";
}
