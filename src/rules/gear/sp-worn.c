/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-worn.h"

#include "rules/gear/sp-armor-piece.h"
#include "rules/gear/sp-burn.h"
#include "rules/gear/sp-grants.h"
#include "rules/gear/sp-weight.h"

static const struct {
  SpTag tag;
  SpWornMark mark;
} TAG_MARKS[] = {
    {SP_TAG_HAMPERING, SP_WORN_HAMPERING},
    {SP_TAG_MASK, SP_WORN_MASK},
    {SP_TAG_NO_DODGE, SP_WORN_NO_DODGE},
    {SP_TAG_CHARISMA_AGILITY, SP_WORN_CHARISMA_AGILITY},
    {SP_TAG_EXPLODING_PUNCH, SP_WORN_EXPLODING_PUNCH},
    {SP_TAG_ONE_RING, SP_WORN_ONE_RING},
};

static void
add_bonus(SpInfluence *self, SpWornBonus bonus, int value)
{
  self->bonuses[bonus] = (gint16)(self->bonuses[bonus] + value);
}

static bool
blocks_niman(const SpEquipped *body, SpRuleSet rules)
{
  const bool spares_spells =
      body->tags[SP_TAG_NEVER_BLOCKS_NIMAN] || body->tags[SP_TAG_SPELL_FRIENDLY];

  if (!sp_rule_set_follows_wiki(rules, SP_DIFFERENCE_NIMAN_ARMOR) &&
      (body->tags[SP_TAG_ALWAYS_BLOCKS_NIMAN] || spares_spells))
    return !spares_spells;
  return body->material->metallic;
}

static void
add_cover(SpWorn *self, const SpWearer *wearer, const SpEquipped *piece, SpSlot slot)
{
  const SpScene *scene = &wearer->scene;
  const SpSize size = scene->holder->size;
  const SpPower *spread = sp_powers_last(piece, SP_EFFECT_DR_ELSEWHERE, scene);
  const int ac = sp_piece_ac(piece, scene);
  const int dr = sp_piece_dr(piece, scene);
  const int elsewhere = spread ? sp_power_amount(spread, piece, dr) : 0;
  int ward = 0;

  SP_FOR_POWERS (power, piece, SP_EFFECT_WARD, scene)
    ward += sp_power_amount(power, piece, dr);

  self->cover.ac += slot == SP_SLOT_SHIELD
                        ? MAX(0, ac + piece->size - size) +
                              sp_piece_shield_skill(piece, size, wearer->shield_rank)
                        : ac;
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    const bool covered = SP_HAS(piece->record->covers, part);

    self->listed_dr[part] += covered ? dr : elsewhere;
    self->cover.dr[part] += covered ? dr + ward : elsewhere;
  }
}

static void
add_powers(SpInfluence *self, const SpEquipped *piece, const SpScene *scene)
{
  add_bonus(self, SP_BONUS_ACCURACY, sp_powers_sum(piece, SP_EFFECT_ACCURACY, scene));
  add_bonus(self, SP_BONUS_DAMAGE, sp_powers_sum(piece, SP_EFFECT_DAMAGE, scene));
  add_bonus(self, SP_BONUS_DODGE, sp_powers_sum(piece, SP_EFFECT_DODGE, scene));
  SP_FOR_POWERS (power, piece, SP_EFFECT_AGILITY, scene)
    add_bonus(self, power->late ? SP_BONUS_LATE_AGILITY : SP_BONUS_AGILITY,
              sp_power_amount(power, piece, 0));
}

static void
add_ring(SpInfluence *self, const SpEquipped *ring, const SpScene *scene, bool right)
{
  self->marks |= SP_BIT(right ? SP_WORN_RIGHT_RING : SP_WORN_LEFT_RING);
  if (scene->foe->hates &&
      (SP_HAS(scene->foe->hates, SP_HATE_UNBLESSED) || sp_burn_of(ring, scene).n_dice > 0))
    self->rings[right] = ring->item;
  if (ring->record->worn_powers.length > 0)
    self->helpers[1 + right] = ring->item;
}

static SpGuardSet
guards_of(const SpEquipped *piece, SpSlot slot)
{
  const SpGuardSet own = piece->record->guards | (piece->look ? piece->look->guards : 0);
  const bool helm = slot == SP_SLOT_HELM;
  /* A belt is no armor to a monster, unless its record says so. */
  const bool armor = sp_slot_is(slot, SP_SLOT_CLASS_ARMOR) && slot != SP_SLOT_BELT;

  return own | SP_BIT_IF(armor, SP_GUARD_ARMOR) | SP_BIT_IF(helm, SP_GUARD_HELM) |
         SP_BIT_IF(helm && piece->material && !piece->material->soft, SP_GUARD_HARD_HELM) |
         SP_BIT_IF(helm && piece->record->is_artifact, SP_GUARD_ARTIFACT_HELM) |
         SP_BIT_IF(SP_HAS(own, SP_GUARD_SLIPPERY) && piece->buc == SP_BUC_CURSED,
                   SP_GUARD_CURSED_SLIPPERY) |
         SP_BIT_IF(slot == SP_SLOT_EYEWEAR, SP_GUARD_EYEWEAR) |
         SP_BIT_IF(slot == SP_SLOT_GLOVES, SP_GUARD_GLOVES);
}

static void
add_by_slot(SpInfluence *self, const SpWearer *wearer, const SpEquipped *piece, SpSlot slot)
{
  if (slot == SP_SLOT_SHIELD)
    add_bonus(self, SP_BONUS_SHIELD_CANCELLATION, piece->record->mc);
  else if (slot != SP_SLOT_BELT)
    self->cancellation = MAX(self->cancellation, piece->record->mc);

  if (slot == SP_SLOT_GLOVES && piece->record->worn_powers.length > 0)
    self->helpers[0] = piece->item;
  if (slot == SP_SLOT_BODY)
    self->marks |= sp_worn_body_marks(piece, wearer->rules);
  else if (slot == SP_SLOT_CLOAK || slot == SP_SLOT_SHIELD)
    self->marks |= SP_BIT(slot == SP_SLOT_CLOAK ? SP_WORN_CLOAK : SP_WORN_SHIELD);
  else if (slot == SP_SLOT_GLOVES)
    self->gloves = piece->item;
  else if (slot == SP_SLOT_BOOTS && piece->record->hobble.per)
    self->hobble = &piece->record->hobble;
  else if (sp_slot_is(slot, SP_SLOT_CLASS_RING))
    add_ring(self, piece, &wearer->scene, slot == SP_SLOT_RIGHT_RING);
}

void
sp_worn_add(SpWorn *self, const SpWearer *wearer, const SpItem *item, SpSlot slot)
{
  SpInfluence *influence = &self->influence;
  SpEquipped piece;

  if (!sp_equip(&piece, item, wearer->scene.holder->size))
    return;
  influence->properties =
      sp_properties_union(influence->properties, sp_grant_in_use(&piece, wearer->character));
  influence->blocked = sp_properties_union(influence->blocked, piece.record->blocks);
  influence->weight += sp_weight_worn(item, wearer->character);
  add_bonus(influence, SP_BONUS_CARRY_SHARE, piece.record->vitals.carry_bonus[piece.buc]);
  add_bonus(influence, SP_BONUS_CARRY_FACTOR, piece.record->vitals.carry_factor[piece.buc]);
  sp_attribute_shifts_add(&influence->attributes, &piece, &wearer->scene);
  if (piece.powers.effects)
    add_powers(influence, &piece, &wearer->scene);
  for (guint i = 0; i < G_N_ELEMENTS(TAG_MARKS); i++)
    influence->marks |= SP_BIT_IF(piece.tags[TAG_MARKS[i].tag], TAG_MARKS[i].mark);
  influence->guards |= guards_of(&piece, slot);
  add_by_slot(influence, wearer, &piece, slot);
  if (sp_slot_is(slot, SP_SLOT_CLASS_ARMOR))
    add_cover(self, wearer, &piece, slot);
}

SpWorn
sp_worn_sum(const SpItem gear[SP_N_SLOTS], SpWearer wearer)
{
  static const SpSlot outer_layers[] = {SP_SLOT_BODY, SP_SLOT_CLOAK};
  SpSlotSet rest = SP_SLOTS_WORN;
  SpWorn self = {0};

  for (guint i = 0; i < G_N_ELEMENTS(outer_layers); i++) {
    sp_worn_add(&self, &wearer, &gear[outer_layers[i]], outer_layers[i]);
    rest &= ~SP_BIT(outer_layers[i]);
  }
  wearer.scene.facts |= sp_worn_facts(self.influence.marks);
  SP_FOR_SLOTS (slot, rest)
    if (gear[slot].type)
      sp_worn_add(&self, &wearer, &gear[slot], slot);
  return self;
}

SpFactSet
sp_worn_facts(SpWornMarkSet marks)
{
  return SP_BIT_IF(SP_HAS(marks, SP_WORN_BODY_ARMOR), SP_FACT_BODY_ARMOR) |
         SP_BIT_IF(SP_HAS(marks, SP_WORN_CHEST_ARMOR), SP_FACT_CHEST_ARMOR) |
         SP_BIT_IF(SP_HAS(marks, SP_WORN_CLOAK), SP_FACT_CLOAK) |
         SP_BIT_IF(SP_HAS(marks, SP_WORN_SHIELD), SP_FACT_SHIELD);
}

SpWornMarkSet
sp_worn_body_marks(const SpEquipped *body, SpRuleSet rules)
{
  const SpItemType *record = body->record;

  return SP_BIT(SP_WORN_BODY_ARMOR) |
         SP_BIT_IF(SP_HAS(record->covers, SP_BODY_PART_UPPER_TORSO), SP_WORN_CHEST_ARMOR) |
         SP_BIT_IF(record->weight_class == SP_WEIGHT_CLASS_MEDIUM, SP_WORN_MEDIUM_ARMOR) |
         SP_BIT_IF(record->weight_class == SP_WEIGHT_CLASS_HEAVY, SP_WORN_HEAVY_ARMOR) |
         SP_BIT_IF(blocks_niman(body, rules), SP_WORN_BLOCKS_NIMAN) |
         SP_BIT_IF(!body->tags[SP_TAG_UNHAMPERING], SP_WORN_HAMPERS_MONK);
}

void
sp_influence_merge(SpInfluence *self, const SpInfluence *other)
{
  self->gloves = other->gloves ? other->gloves : self->gloves;
  for (guint i = 0; i < G_N_ELEMENTS(self->rings); i++)
    self->rings[i] = other->rings[i] ? other->rings[i] : self->rings[i];
  for (guint i = 0; i < G_N_ELEMENTS(self->helpers); i++)
    self->helpers[i] = other->helpers[i] ? other->helpers[i] : self->helpers[i];
  self->hobble = other->hobble ? other->hobble : self->hobble;
  self->properties = sp_properties_union(self->properties, other->properties);
  self->blocked = sp_properties_union(self->blocked, other->blocked);
  sp_attribute_shifts_merge(&self->attributes, &other->attributes);
  for (SpWornBonus bonus = 0; bonus < SP_N_WORN_BONUSES; bonus++)
    add_bonus(self, bonus, other->bonuses[bonus]);
  self->weight += other->weight;
  self->marks |= other->marks;
  self->guards |= other->guards;
  self->cancellation = MAX(self->cancellation, other->cancellation);
}
