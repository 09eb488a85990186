/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-readings.h"

#include "rules/character/sp-form-effects.h"
#include "rules/melee/sp-swing.h"
#include "rules/monster/sp-round-reads.h"

#include <string.h>

#define MARK(name) SP_BIT(SP_WORN_##name)
#define ATTRIBUTE(name) SP_BIT(SP_ATTRIBUTE_##name)
#define BY_CHARISMA                                                                                \
  (SP_EFFECT_BIT(SP_EFFECT_BLAST) | SP_EFFECT_BIT(SP_EFFECT_MERCY) |                               \
   SP_EFFECT_BIT(SP_EFFECT_CANCEL))

#define hide(field) memset(&(field), 0, sizeof(field))
#define show(field) memset(&(field), 0xff, sizeof(field))

/* It hides each field that this file knows of, by name, and so sees any other. */
static SpLens
lens_new(void)
{
  SpLens self = {0};
  SpInfluence *mask = &self.mask;

  show(*mask);
  hide(mask->gloves);
  hide(mask->rings);
  hide(mask->helpers);
  hide(mask->hobble);
  hide(mask->properties);
  hide(mask->blocked);
  hide(mask->attributes);
  hide(mask->guards);
  hide(mask->cancellation);
  hide(mask->weight);
  mask->bonuses[SP_BONUS_ACCURACY] = mask->bonuses[SP_BONUS_DAMAGE] = 0;
  mask->bonuses[SP_BONUS_DODGE] = mask->bonuses[SP_BONUS_SHIELD_CANCELLATION] = 0;
  mask->bonuses[SP_BONUS_AGILITY] = mask->bonuses[SP_BONUS_LATE_AGILITY] = 0;
  mask->bonuses[SP_BONUS_CARRY_SHARE] = mask->bonuses[SP_BONUS_CARRY_FACTOR] = 0;
  mask->marks &= ~(SP_MARKS_OF_LAYERS | MARK(MEDIUM_ARMOR) | MARK(HEAVY_ARMOR) |
                   MARK(BLOCKS_NIMAN) | MARK(HAMPERS_MONK) | MARK(HAMPERING) | MARK(SHIELD) |
                   MARK(MASK) | MARK(NO_DODGE) | MARK(CHARISMA_AGILITY) | MARK(EXPLODING_PUNCH) |
                   MARK(ONE_RING) | MARK(LEFT_RING) | MARK(RIGHT_RING));
  return self;
}

static void
show_attributes(SpLens *self, guint32 attributes)
{
  SpAttributeShifts *shifts = &self->mask.attributes;

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    if (SP_HAS(attributes, attribute)) {
      show(shifts->add[attribute]);
      show(shifts->late_add[attribute]);
      show(shifts->lowest_set[attribute]);
      show(shifts->highest_set[attribute]);
    }
  }
}

static void
show_property_if(SpLens *self, bool is_read, SpProperty property)
{
  if (is_read) {
    sp_properties_add(&self->mask.properties, property);
    sp_properties_add(&self->mask.blocked, property);
  }
}

/* For a rule that does not ask where a property comes from: gear adds nothing to one that you have
 * anyway, but can block it. */
static void
show_any_source(SpLens *self, const SpHero *hero, SpProperty property)
{
  sp_properties_add(&self->mask.blocked, property);
  if (!sp_properties_has(hero->innate_properties, property))
    sp_properties_add(&self->mask.properties, property);
}

static void
show_condition(SpLens *self, const SpCondition *when)
{
  const SpWords lists[] = {when->needs, when->any, when->unless};

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    for (guint j = 0; j < lists[i].length; j++)
      show_property_if(self, lists[i].items[j].kind == SP_WORD_KIND_HAVE, lists[i].items[j].value);
  if (sp_condition_mentions(when, SP_FACTS_OF_LAYERS))
    self->mask.marks |= SP_MARKS_OF_LAYERS;
}

/* What is held can turn on what is worn, and a shield decides which skill some weapons use. */
static SpLens
lens_for_hands(const SpHero *hero)
{
  SpLens self = lens_new();

  self.mask.marks |= MARK(SHIELD);
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    const SpEquipped *weapon = sp_hero_held(hero, hand);

    for (guint i = 0; weapon && i < weapon->powers.length; i++)
      show_condition(&self, &weapon->powers.items[i].when);
  }
  return self;
}

static void
show_for_weapon(SpLens *self, const SpSwing *swing)
{
  const SpHero *hero = swing->hero;
  const SpRole *role = hero->role;
  const SpEquipped *weapon = swing->context.weapon;
  const SpDiceChanges *changes = &weapon->record->dice_rule;
  const bool dances =
      role->tags[SP_ROLE_TAG_ELVEN_GRACE] && SP_HAS(swing->context.traits, SP_TRAIT_BLADEDANCE);
  const bool frenzies =
      role->tags[SP_ROLE_TAG_FRENZIED] && swing->skill == SP_SKILL_BARE_HANDED_COMBAT;

  if (dances || frenzies || weapon->tags[SP_TAG_GUN] || (weapon->powers.effects & BY_CHARISMA))
    show_attributes(self, ATTRIBUTE(CHA));
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    show_attributes(self, SP_BIT_IF(weapon->scaling[attribute] != 0, attribute));
  show_property_if(self, weapon->tags[SP_TAG_LIGHTSABER] && role->lightsaber_attack_bonus != 1,
                   SP_PROPERTY_TELEPATHY);
  show_property_if(self, weapon->tags[SP_TAG_GUN], SP_PROPERTY_QUICK_DRAW);
  for (guint i = 0; i < changes->length; i++)
    show_condition(self, &changes->changes[i].when);
}

static void
show_for_target(SpLens *self, const SpHero *hero, SpFists fists)
{
  const bool awes = hero->target.tags[SP_MONSTER_TAG_AWES];
  bool may_be_mercurial = (fists.mercurial && !sp_hero_held(hero, SP_SLOT_WEAPON)) ||
                          sp_equipped_has_tag(sp_hero_held(hero, SP_SLOT_OFFHAND), SP_TAG_GUN);

  if (hero->build->situation.target_state == SP_TARGET_STATE_SLEEPING)
    show_any_source(self, hero, SP_PROPERTY_STEALTH);
  show_property_if(self, awes, SP_PROPERTY_CLEAR_THOUGHTS);
  show_property_if(self, awes, SP_PROPERTY_EXTRAMISSION);
  show_property_if(self, awes, SP_PROPERTY_TELEPATHY);

  /* Searing by chaos goes by the mind. */
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    may_be_mercurial |= sp_hero_held(hero, hand) && sp_hero_held(hero, hand)->material->mercurial;
  if (may_be_mercurial && SP_HAS(hero->target.hates, SP_HATE_CHAOS))
    show_attributes(self, ATTRIBUTE(INT) | ATTRIBUTE(WIS) | ATTRIBUTE(CHA));
}

static void
show_guards(SpLens *self, const SpHero *hero, const SpGuards *guards)
{
  const bool senses = sp_guards_has(guards, SP_GUARD_ACTIVE_TELEPATHY);

  SP_FOR_PROPERTIES (property, guards->properties)
    show_any_source(self, hero, property);
  SP_FOR_PROPERTIES (property, guards->of_gear)
    show_property_if(self, true, property);
  show_property_if(self, senses, SP_PROPERTY_TELEPATHY);
  self->mask.guards |= guards->words | SP_BIT_IF(senses, SP_GUARD_BLINDFOLD) |
                       SP_BIT_IF(sp_guards_has(guards, SP_GUARD_BARE_HANDS), SP_GUARD_GLOVES);
}

static void
show_two_edged_ac(SpLens *self)
{
  self->two_edged |= SP_BIT(SP_AMOUNT_AC);
  show(self->mask.bonuses[SP_BONUS_DODGE]);
}

static void
show_factors(SpLens *self, const SpHero *hero, SpFactors factors)
{
  for (guint i = 0; i < factors.length; i++) {
    const SpFactor *factor = &factors.items[i];
    SpGuards guards = {0};

    if (factor->kind == SP_FACTOR_KIND_PROPERTY) {
      sp_properties_add(&guards.properties, factor->word);
    } else if (factor->kind == SP_FACTOR_KIND_GUARD) {
      guards.words = SP_BIT(factor->word);
    } else if (factor->kind == SP_FACTOR_KIND_DR) {
      self->amounts |= SP_AMOUNTS_BY_PART(SP_AMOUNT_LISTED_DR);
      self->two_edged |= factor->factor > 1 ? SP_AMOUNTS_BY_PART(SP_AMOUNT_LISTED_DR) : 0;
    } else if (factor->kind == SP_FACTOR_KIND_AC) {
      self->amounts |= SP_BIT(SP_AMOUNT_AC);
      if (factor->factor > 1)
        show_two_edged_ac(self);
    }
    show_guards(self, hero, &guards);
  }
}

SpLens
sp_reading_of_stance(SpFormSet forms)
{
  SpLens self = lens_new();

  /* An untrained form can give way to Niman. */
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(forms, form) || form == SP_FORM_NIMAN)
      self.mask.marks |= sp_form_blocking_marks(form);
  return self;
}

SpLens
sp_reading_of_blows(const SpHero *hero, SpFormSet forms, SpFists fists)
{
  const SpRole *role = hero->role;
  const SpOccasion occasion = {hero->build->situation};
  const bool punches = !sp_hero_held(hero, SP_SLOT_WEAPON);
  const bool bites = role->tags[SP_ROLE_TAG_BITES];
  const bool frenzies = role->tags[SP_ROLE_TAG_FRENZIED] && (punches || bites);
  const SpFormStatus status = sp_form_status(hero, __builtin_ctz(forms));
  SpLens self = lens_for_hands(hero);

  self.amounts = SP_BIT(SP_AMOUNT_DAMAGE);
  show(self.mask.bonuses[SP_BONUS_ACCURACY]);
  show(self.mask.helpers);
  show_attributes(&self, ATTRIBUTE(STR) | ATTRIBUTE(DEX) |
                             SP_BIT_IF(frenzies || (punches && (fists.effects & BY_CHARISMA)),
                                       SP_ATTRIBUTE_CHA));
  show_for_target(&self, hero, fists);
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    if (sp_hero_held(hero, hand)) {
      const SpSwing swing = sp_swing(NULL, hero, &status, &occasion, SP_BLOW_WEAPON, hand);

      show_for_weapon(&self, &swing);
    }
  }
  if (punches) {
    show(self.mask.gloves);
    show(self.mask.rings);
    self.mask.marks |= MARK(EXPLODING_PUNCH);
  }
  self.mask.marks |= SP_BIT_IF(bites, SP_WORN_MASK);
  if (role->discipline_levels > 0)
    self.mask.marks |=
        MARK(HAMPERING) | (role->tags[SP_ROLE_TAG_MONK] ? MARK(HAMPERS_MONK) : MARK(HEAVY_ARMOR));
  return self;
}

SpLens
sp_reading_of_speed(const SpHero *hero, bool may_hobble)
{
  SpLens self = lens_for_hands(hero);

  show_any_source(&self, hero, SP_PROPERTY_FAST);
  show_any_source(&self, hero, SP_PROPERTY_VERY_FAST);
  if (may_hobble) {
    show(self.mask.hobble);
    show_any_source(&self, hero, SP_PROPERTY_FLYING);
    show_any_source(&self, hero, SP_PROPERTY_LEVITATION);
  }
  return self;
}

SpLens
sp_reading_of_load(void)
{
  SpLens self = lens_new();

  self.amounts = self.two_edged = SP_BIT(SP_AMOUNT_WEIGHT);
  show(self.mask.bonuses[SP_BONUS_CARRY_SHARE]);
  show(self.mask.bonuses[SP_BONUS_CARRY_FACTOR]);
  show_attributes(&self, ATTRIBUTE(STR) | ATTRIBUTE(CON));
  show_property_if(&self, true, SP_PROPERTY_LEVITATION);
  return self;
}

SpLens
sp_reading_of_ac(const SpHero *hero, SpFormSet forms, bool charisma_may_count)
{
  const bool disciplined = hero->role->discipline_levels > 0;
  SpLens self = lens_for_hands(hero);

  self.amounts = SP_BIT(SP_AMOUNT_AC) | SP_BIT(SP_AMOUNT_DODGE);
  show(self.mask.bonuses[SP_BONUS_AGILITY]);
  show(self.mask.bonuses[SP_BONUS_LATE_AGILITY]);
  show_attributes(&self, ATTRIBUTE(DEX) |
                             SP_BIT_IF(SP_HAS(forms, SP_FORM_SORESU), SP_ATTRIBUTE_INT) |
                             SP_BIT_IF(disciplined, SP_ATTRIBUTE_WIS) |
                             SP_BIT_IF(charisma_may_count, SP_ATTRIBUTE_CHA));
  self.mask.marks |= MARK(MEDIUM_ARMOR) | MARK(HEAVY_ARMOR) | MARK(NO_DODGE) |
                     MARK(CHARISMA_AGILITY) | SP_BIT_IF(disciplined, SP_WORN_CHEST_ARMOR);
  return self;
}

SpLens
sp_reading_of_round(const SpHero *hero)
{
  const SpRoundReads reads = sp_round_reads(hero->build->target.monster);
  SpLens self = lens_new();

  self.amounts = SP_AMOUNTS_BY_PART(SP_AMOUNT_DR);
  show_guards(&self, hero, &reads.guards);
  if (reads.cancellation) {
    show(self.mask.cancellation);
    show(self.mask.bonuses[SP_BONUS_SHIELD_CANCELLATION]);
  }
  if (reads.hits_can_help)
    show_two_edged_ac(&self);
  return self;
}

SpLens
sp_reading_of_specials(const SpHero *hero)
{
  const SpSpecialAttacks *attacks = sp_monster_special_attacks(hero->build->target.monster);
  SpLens self = lens_new();

  for (guint i = 0; attacks && i < attacks->n_components; i++) {
    const SpSpecialComponent *component = &attacks->components[i];

    if (component->effect->hazard != SP_HAZARD_NONE)
      continue;
    show_factors(&self, hero, component->factors);
    if (component->effect->kind == SP_SPECIAL_KIND_SPELL)
      show_factors(&self, hero, attacks->spell_factors);
  }
  return self;
}

bool
sp_counters_vary(const SpHero *hero, SpFormSet forms)
{
  const SpMonster *monster = hero->build->target.monster;
  bool counters = sp_equipped_has_effect(sp_hero_held(hero, SP_SLOT_WEAPON), SP_EFFECT_COUNTER);
  bool follows_hits = sp_round_reads(monster).hits_can_help;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const SpFormStatus status = sp_form_status(hero, form);

    counters |= SP_HAS(forms, form) && sp_form_counter_chance(&status) > 0;
  }
  for (int i = 0; i < monster->n_attacks; i++)
    follows_hits |= monster->attacks[i].type == SP_ATTACK_TYPE_HUG ||
                    monster->attacks[i].type == SP_ATTACK_TYPE_REND;
  return counters && follows_hits;
}

SpLens
sp_reading_of_properties(SpPropertySet properties)
{
  SpLens self = lens_new();

  SP_FOR_PROPERTIES (property, properties)
    show_property_if(&self, true, property);
  show_property_if(&self, sp_properties_has(properties, SP_PROPERTY_FAST), SP_PROPERTY_VERY_FAST);
  return self;
}
