/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-protection.h"

#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-traits.h"

#include <glib/gi18n.h>
#include <math.h>

/* Points of armor are subtracted from AC. */
#define add_points(sum, points, ...) sp_sum_add((sum), -(points), __VA_ARGS__)

enum {
  BARE_AC = 10,
  LEAST_AC = -128,
};

static int
parry_points(const SpHero *hero, const SpItem *weapon)
{
  const int rank = sp_hero_rank(hero, sp_hero_weapon_skill(hero, weapon));

  return MAX(0, MIN((hero->attributes[SP_ATTRIBUTE_DEX] - 13) / 4, rank - 1));
}

static int
mercurial_points(const SpHero *hero)
{
  const int tier = (hero->level >= 3) + (hero->level >= 10) + (hero->level >= 18);

  return tier > 0 ? hero->role->mercurial_ac[tier - 1] : 0;
}

static void
add_weapon_dodge(const SpHero *hero, const SpItem *weapon, SpSum *sum)
{
  const SpItemType *type = sp_item_current_type(weapon);
  const bool can_move = !hero->build->situation.flat_footed;
  const int half = MAX(0, (weapon->enchantment + 1) / 2);
  const int bare = !sp_hero_gear(hero, SP_SLOT_CLOAK) + !sp_hero_gear(hero, SP_SLOT_BODY);

  if (type->tags[SP_TAG_RAPIER] && type->tags[SP_TAG_PHASING] && can_move)
    add_points(sum, parry_points(hero, weapon), _("Parrying"));
  if (type->tags[SP_TAG_WARDING])
    add_points(sum, half, "%s", type->name);
  if (type->tags[SP_TAG_SPIRIT_COAT])
    add_points(sum,
               (can_move ? half : 0) + (bare > 0 ? MAX(0, weapon->enchantment) : 0) +
                   (bare > 1 ? half : 0),
               "%s", type->name);
  if (sp_item_material(weapon)->mercurial)
    add_points(sum, mercurial_points(hero), _("Mercurial weapon"));
}

static const char *
agility_label(const SpHero *hero)
{
  const SpItem *body = sp_hero_gear(hero, SP_SLOT_BODY);

  if (hero->build->situation.flat_footed)
    return _("Flat-footed");
  return body && body->type->weight_class == SP_WEIGHT_CLASS_MEDIUM && sp_armor_agility(hero) > 0
             ? _("Agility, halved by armor")
             : _("Agility");
}

static void
add_dodge(const SpHero *hero, const SpFormStatus *status, SpSum *sum)
{
  const SpItem *weapon = sp_hero_gear(hero, SP_SLOT_WEAPON);
  const SpItem *restrictive = sp_hero_find_worn(hero, SP_TAG_RESTRICTIVE);

  sp_sum_add(sum, BARE_AC, _("Base"));
  sp_form_add_ac(hero, status, sum);
  add_points(sum, sp_armor_agility(hero), "%s", agility_label(hero));
  add_points(sum, (hero->build->character.protection + 1) / 2, _("Divine protection"));
  for (SpSlot slot = SP_SLOT_LEFT_RING; slot <= SP_SLOT_RIGHT_RING; slot++) {
    const SpItem *ring = sp_hero_gear(hero, slot);

    if (ring && ring->type->adds == SP_RING_BONUS_AC)
      add_points(sum, ring->enchantment, "%s", ring->type->name);
  }
  if (restrictive && !hero->build->situation.flat_footed)
    add_points(sum, -2, _("Hindered by %s"), restrictive->type->name);
  if (weapon)
    add_weapon_dodge(hero, weapon, sum);
}

static int
hand_guard_points(const SpItem *weapon)
{
  if (!sp_item_has_tag(weapon, SP_TAG_HAND_PROTECTING))
    return 0;
  return sp_armor_scale_to_material(weapon, 2) + weapon->enchantment / 2 - MIN(weapon->erosion, 2);
}

static void
add_weapon_armor(const SpHero *hero, const SpFormStatus *status, const SpItem *weapon, SpSum *sum)
{
  const SpItemType *type = sp_item_current_type(weapon);

  if (type->tags[SP_TAG_RAPIER] && !type->tags[SP_TAG_PHASING])
    add_points(sum, parry_points(hero, weapon), _("Parrying"));
  if (type->tags[SP_TAG_ENCHANTMENT_AC])
    add_points(sum, MAX(0, weapon->enchantment), "%s", type->name);

  if (sp_hero_gear(hero, SP_SLOT_SHIELD)) {
    if (type->skill == SP_SKILL_SPEAR || type->skill == SP_SKILL_POLEARMS ||
        type->skill == SP_SKILL_TRIDENT || type->skill == SP_SKILL_LANCE)
      add_points(sum, 2, _("Shield with a long weapon"));
    return;
  }
  add_points(sum,
             sp_roll_flat(type->parry, weapon->enchantment) +
                 (type->tags[SP_TAG_PARRIES_AS_SHIELD] ? sp_armor_shield_skill(hero, weapon) : 0),
             _("Parrying with %s"), type->name);
  if (hero->role->tags[SP_ROLE_TAG_ELVEN_GRACE] &&
      SP_HAS(sp_traits_in_effect(hero, status->stance, weapon), SP_TRAIT_BLADEDANCE))
    add_points(sum, sp_traits_rank(hero, weapon) >= SP_RANK_EXPERT ? 3 : 1, _("Bladedance"));
}

static void
add_armor_layer(const SpHero *hero, const SpFormStatus *status, SpProtection *protection,
                SpSum *sum)
{
  const SpItem *gear = hero->build->gear;
  const int main_guard = hand_guard_points(&gear[SP_SLOT_WEAPON]);
  const int other_guard =
      gear[SP_SLOT_OFFHAND].type ? hand_guard_points(&gear[SP_SLOT_OFFHAND]) : main_guard;

  for (SpSlot slot = SP_FIRST_ARMOR_SLOT; slot <= SP_LAST_ARMOR_SLOT; slot++) {
    const SpItemType *type = gear[slot].type;

    if (!type)
      continue;

    const SpCover listed = sp_armor_cover(hero, slot, NULL);
    const SpCover against = type->tags[SP_TAG_HARMONIUM] || type->tags[SP_TAG_SILVERKNIGHT]
                                ? sp_armor_cover(hero, slot, hero->build->target.monster)
                                : listed;

    add_points(sum, listed.ac, "%+d %s", gear[slot].enchantment, type->name);
    for (int part = 0; part < SP_N_BODY_PARTS; part++) {
      protection->listed_dr[part] += listed.dr[part];
      protection->cover.dr[part] += against.dr[part];
    }
  }
  if (gear[SP_SLOT_WEAPON].type)
    add_weapon_armor(hero, status, &gear[SP_SLOT_WEAPON], sum);
  add_points(sum, main_guard + (main_guard + other_guard) / 2, _("Hand guard"));
  add_points(sum, hero->role->natural_ac + sp_ramp_at(hero->role->ac_growth, hero->level),
             _("Natural armor"));
}

static int
weapon_dr(const SpHero *hero, SpBodyPart part)
{
  const SpItem *weapon = &hero->build->gear[SP_SLOT_WEAPON];
  const SpItem *offhand = sp_hero_gear(hero, SP_SLOT_OFFHAND);
  const bool torso = part == SP_BODY_PART_UPPER_TORSO || part == SP_BODY_PART_LOWER_TORSO;
  const int half = (weapon->enchantment + 1) / 2;

  if (sp_item_has_tag(weapon, SP_TAG_SPIRIT_COAT))
    return MAX(0, 1 + half) *
           ((torso && !sp_hero_gear(hero, SP_SLOT_BODY)) +
            ((torso || part == SP_BODY_PART_LEGS) && !sp_hero_gear(hero, SP_SLOT_CLOAK)));
  if (part == SP_BODY_PART_ARMS && sp_item_has_tag(weapon, SP_TAG_HAND_PROTECTING) &&
      (!offhand || offhand->type->tags[SP_TAG_HAND_PROTECTING]))
    return sp_armor_scale_to_material(weapon, 4) + half - weapon->erosion;
  return 0;
}

static int
weapon_magic_dr(const SpHero *hero)
{
  const SpItem *weapon = &hero->build->gear[SP_SLOT_WEAPON];

  return sp_item_has_tag(weapon, SP_TAG_WARDING) ? MAX(0, weapon->enchantment / 2) : 0;
}

/* A body with no legs takes blows there on its lower torso. */
static SpBodyPart
part_struck(const SpRole *role, SpBodyPart part)
{
  return part == SP_BODY_PART_LEGS && role->tags[SP_ROLE_TAG_NO_BOOTS] ? SP_BODY_PART_LOWER_TORSO
                                                                       : part;
}

static int
with_natural_dr(const SpCharacter *character, SpBodyPart part, int armor)
{
  const int natural =
      character->role->natural_dr[part] + sp_ramp_at(character->role->dr_growth, character->level);

  return armor > 0 && natural > 0 ? (int)sqrt(armor * armor + natural * natural) : armor + natural;
}

SpProtection
sp_protection(const SpHero *hero, const SpFormStatus *status, SpTerms *ac_terms)
{
  SpSum sum = {.terms = ac_terms};
  SpProtection self = {
      .magic_dr = hero->build->character.protection / 2 + weapon_magic_dr(hero),
      .rolls_ac_twice = sp_form_rolls_ac_twice(hero, status),
      .defensive_luck = SP_HAS(hero->properties, SP_PROPERTY_DEFENSIVE_LUCK),
      .half_physical_damage = SP_HAS(hero->properties, SP_PROPERTY_HALF_PHYSICAL_DAMAGE),
  };

  add_dodge(hero, status, &sum);
  self.dodge_ac = sum.total;
  add_armor_layer(hero, status, &self, &sum);
  self.cover.ac = self.dodge_ac - sum.total;
  sp_terms_note(ac_terms, sp_protection_ac(&self) - sum.total, _("The game’s limit"));

  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    const int from_weapon = weapon_dr(hero, part);

    self.listed_dr[part] += from_weapon;
    self.cover.dr[part] += from_weapon;
  }
  return self;
}

int
sp_protection_ac(const SpProtection *self)
{
  return MAX(LEAST_AC, sp_protection_dodge_ac(self) - self->cover.ac);
}

int
sp_protection_dodge_ac(const SpProtection *self)
{
  return MAX(LEAST_AC, self->dodge_ac);
}

void
sp_protection_dr(const SpCharacter *character, const SpProtection *self,
                 const int armor[SP_N_BODY_PARTS], int dr[SP_N_BODY_PARTS])
{
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    const SpBodyPart struck = part_struck(character->role, part);

    dr[part] = self->magic_dr + with_natural_dr(character, struck, armor[struck]);
  }
}

void
sp_protection_explain_dr(const SpHero *hero, const SpProtection *self, SpBodyPart part,
                         SpTerms *terms)
{
  const SpItem *gear = hero->build->gear;
  const SpBodyPart struck = part_struck(hero->role, part);
  const int armor = self->listed_dr[struck];

  for (SpSlot slot = SP_FIRST_ARMOR_SLOT; slot <= SP_LAST_ARMOR_SLOT; slot++)
    if (gear[slot].type)
      sp_terms_append(terms, sp_armor_cover(hero, slot, NULL).dr[struck], "%+d %s",
                      gear[slot].enchantment, gear[slot].type->name);
  if (gear[SP_SLOT_WEAPON].type)
    sp_terms_append(terms, weapon_dr(hero, struck) + weapon_magic_dr(hero), "%s",
                    gear[SP_SLOT_WEAPON].type->name);
  sp_terms_append(terms, with_natural_dr(&hero->build->character, struck, armor) - armor,
                  armor > 0 ? _("Natural, overlapping with armor") : _("Natural"));
  sp_terms_append(terms, self->magic_dr - weapon_magic_dr(hero), _("Divine protection"));
}
