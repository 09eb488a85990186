/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-regeneration.h"

#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

/* What touches your skin. A skin-tight shirt is listed once for each time that it counts. */
typedef struct {
  const SpItem *items[SP_N_SLOTS];
  int length;
} Skin;

static SpSlotSet
slots_on_skin(const SpHero *hero)
{
  const bool shirt = hero->build->gear[SP_SLOT_SHIRT].type != NULL;
  SpSlotSet slots = SP_BIT(SP_SLOT_SHIRT) | SP_BIT(SP_SLOT_HELM) | SP_BIT(SP_SLOT_GLOVES) |
                    SP_BIT(SP_SLOT_BOOTS) | SP_BIT(SP_SLOT_EYEWEAR) | SP_SLOTS_RINGS;

  if (!hero->build->gear[SP_SLOT_GLOVES].type)
    slots |= SP_SLOTS_HANDS | SP_BIT(SP_SLOT_SHIELD);
  if (shirt)
    return slots;
  if (!sp_hero_wears(hero, SP_WORN_CHEST_ARMOR))
    slots |= SP_BIT(SP_SLOT_CLOAK) | SP_BIT(SP_SLOT_AMULET);
  return slots | SP_BIT(sp_hero_wears(hero, SP_WORN_BODY_ARMOR) ? SP_SLOT_BODY : SP_SLOT_BELT);
}

static Skin
find_skin(const SpHero *hero)
{
  const SpItem *gear = hero->build->gear;
  const SpItem *shirt = &gear[SP_SLOT_SHIRT];
  const SpSlotSet slots = slots_on_skin(hero);
  Skin self = {0};

  if (shirt->type && shirt->type->vitals.skin_tight > 0) {
    while (self.length < MIN(SP_N_SLOTS, shirt->type->vitals.skin_tight))
      self.items[self.length++] = shirt;
    return self;
  }
  SP_FOR_SLOTS (slot, slots)
    if (gear[slot].type)
      self.items[self.length++] = &gear[slot];
  return self;
}

static const SpMaterial *
material_on_skin(const SpItem *item)
{
  return item->type->item_class == SP_ITEM_CLASS_RING ? NULL : sp_item_material(item);
}

static int
itch_of_material(const SpHero *hero, const SpMaterial *material, int count)
{
  const SpHateSet hated = material->itches & hero->you.hates;

  return (SP_HAS(hated, SP_HATE_IRON) ? (hero->level * count + 1) / 2 : 0) +
         (SP_HAS(hated, SP_HATE_SILVER) ? 10 * count : 0) +
         (SP_HAS(hated, SP_HATE_LAW) ? 5 * count / 2 : 0);
}

/* What the things that you hate take off a natural rate. */
static int
itch(const SpHero *hero)
{
  if (!hero->you.hates)
    return 0;

  const Skin skin = find_skin(hero);
  int total = 0;

  for (int i = 0; i < skin.length; i++) {
    const SpMaterial *material = material_on_skin(skin.items[i]);
    int before = 0;

    if (SP_HAS(hero->you.hates, SP_HATE_HOLY) && skin.items[i]->buc == SP_BUC_BLESSED)
      total += 2;
    if (!material || !material->itches)
      continue;
    /* Each material's sum is rounded by itself. */
    for (int j = 0; j < i; j++)
      before += material_on_skin(skin.items[j]) == material;
    total +=
        itch_of_material(hero, material, before + 1) - itch_of_material(hero, material, before);
  }
  return total;
}

static double
natural_rate(const SpHero *hero, SpRate rule, SpAttribute attribute, const SpItem *aid,
             SpTerms *terms)
{
  if (rule.scale == 0)
    return 0;

  const int value = hero->attributes[attribute];
  const int grown = (int)(MAX(1, hero->level + value - 10) * rule.scale);
  const int added = rule.add[hero->build->character.gender];
  const int aided = aid ? aid->enchantment : 0;
  const int itching = itch(hero);
  const int rate = grown + added + aided - itching;

  sp_terms_note(terms, grown / SP_RATE_TURNS, _("Level %d and %s %d"), hero->level,
                sp_name(SP_TYPE_ATTRIBUTE, attribute), value);
  sp_terms_note(terms, added / SP_RATE_TURNS, _("Your role and race"));
  if (aid)
    sp_terms_note(terms, aided / SP_RATE_TURNS, "%s", aid->type->name);
  sp_terms_note(terms, -itching / SP_RATE_TURNS, _("What you hate, against your skin"));
  sp_terms_note(terms, (MAX(1, rate) - rate) / SP_RATE_TURNS, _("The game’s limit"));
  return MAX(1, rate) / SP_RATE_TURNS;
}

static const SpItem *
find_recovery_aid(const SpHero *hero)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR) {
    const SpItem *item = &hero->build->gear[slot];

    if (item->type && item->type->vitals.recovery_roles &&
        g_strv_contains(item->type->vitals.recovery_roles, hero->role->role))
      return item;
  }
  return NULL;
}

static double
rate_of_property(const SpHero *hero, SpProperty property, SpTerms *terms)
{
  const double rate = sp_hero_has(hero, property) ? 1 : 0;

  sp_terms_note(terms, rate, "%s", sp_name(SP_TYPE_PROPERTY, property));
  return rate;
}

double
sp_hp_regeneration(const SpHero *hero, SpTerms *terms)
{
  const SpRoleVitals *vitals = &hero->role->vitals;
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);

  if (vitals->heals_by == SP_HEALS_BY_SLEEP)
    return 0;

  const double natural = natural_rate(hero, vitals->healing, SP_ATTRIBUTE_CON, NULL, terms);
  const double fed = sp_saber_feeds_on_you(hero) ? -0.75 * natural : 0;
  const double wielded = weapon ? weapon->record->vitals.healing_bonus / SP_RATE_TURNS : 0;
  const int steps = hero->level / 5 + 1;
  const double powered = vitals->heals_by == SP_HEALS_BY_ENERGY ? 5 * steps / SP_RATE_TURNS : 0;

  if (weapon) {
    sp_terms_note(terms, fed, _("%s feeds on you"), weapon->name);
    sp_terms_note(terms, wielded, "%s", weapon->name);
  }
  sp_terms_note(terms, powered, _("Mending yourself with energy"));
  return natural + fed + wielded + powered +
         rate_of_property(hero, SP_PROPERTY_REGENERATION, terms);
}

double
sp_energy_regeneration(const SpHero *hero, SpTerms *terms)
{
  const SpRate rule = hero->role->vitals.recovery;

  if (rule.scale == 0)
    return 0;

  const double natural = natural_rate(hero, rule, SP_ATTRIBUTE_WIS, find_recovery_aid(hero), terms);
  const double lost = hero->load.encumbrance >= SP_ENCUMBRANCE_STRESSED ? -natural : 0;

  sp_terms_note(terms, lost, "%s", sp_encumbrance_name(hero->load.encumbrance));
  return natural + lost + rate_of_property(hero, SP_PROPERTY_ENERGY_REGENERATION, terms);
}

bool
sp_saber_feeds_on_you(const SpHero *hero)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);

  return weapon && weapon->lit_saber && weapon->record->vitals.feeds_on_life &&
         !sp_hero_has(hero, SP_PROPERTY_DRAIN_RESISTANCE);
}
