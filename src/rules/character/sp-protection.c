/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-protection.h"

#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-traits.h"
#include "rules/character/sp-worn-terms.h"
#include "rules/gear/sp-armor-piece.h"

#include <glib/gi18n.h>
#include <math.h>

/* Points of armor are subtracted from AC. */
#define add_points(sum, points, ...) sp_sum_add((sum), -(points), __VA_ARGS__)

enum {
  LEAST_AC = -128,
};

static int
parry_points(const SpHero *hero, const SpEquipped *weapon)
{
  return MAX(
      0, MIN((hero->attributes[SP_ATTRIBUTE_DEX] - 13) / 4, sp_hero_rank_with(hero, weapon) - 1));
}

static int
weapon_sum(const SpHero *hero, SpEffect effect)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);

  if (!sp_equipped_has_effect(weapon, effect))
    return 0;

  const SpScene scene = sp_hero_scene(hero, SP_SLOT_WEAPON);

  return sp_powers_sum(weapon, effect, &scene);
}

static int
mercurial_points(const SpHero *hero)
{
  const int tier = sp_mercurial_tier(hero->level);

  return tier >= 0 ? hero->role->mercurial_ac[tier] : 0;
}

static void
add_weapon_dodge(const SpHero *hero, const SpEquipped *weapon, SpSum *sum)
{
  const bool parries = (weapon->tags[SP_TAG_RAPIER] && weapon->tags[SP_TAG_PHASING]) ||
                       (weapon->tags[SP_TAG_PARRIES_WHILE_LIT] && weapon->lit_saber);

  if (parries && !hero->build->situation.flat_footed)
    add_points(sum, parry_points(hero, weapon), _("Parrying"));
  add_points(sum, weapon_sum(hero, SP_EFFECT_DODGE), "%s", weapon->name);
  if (weapon->material->mercurial)
    add_points(sum, mercurial_points(hero), _("Mercurial weapon"));
}

static const char *
agility_label(const SpHero *hero)
{
  if (hero->build->situation.flat_footed)
    return _("Flat-footed");
  return sp_hero_wears(hero, SP_WORN_MEDIUM_ARMOR) && sp_armor_agility(hero) > 0
             ? _("Agility, halved by armor")
             : _("Agility");
}

/* A guard that phases helps you dodge, and any other is armor. */
static int
hand_guard_points(const SpEquipped *weapon, bool phasing)
{
  if (!sp_equipped_has_tag(weapon, SP_TAG_HAND_PROTECTING) ||
      weapon->tags[SP_TAG_PHASING] != phasing)
    return 0;
  return sp_piece_scale_to_material(weapon, 2) + weapon->enchantment / 2 - MIN(weapon->erosion, 2);
}

static int
mean_hand_guard(const SpHero *hero, bool phasing)
{
  const SpEquipped *offhand = sp_hero_held(hero, SP_SLOT_OFFHAND);
  const int main = hand_guard_points(sp_hero_held(hero, SP_SLOT_WEAPON), phasing);

  return offhand ? (main + hand_guard_points(offhand, phasing)) / 2 : main;
}

static void
add_dodge(const SpHero *hero, const SpFormStatus *status, SpSum *sum)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);

  sp_sum_add(sum, SP_BARE_AC, _("Base"));
  sp_form_add_ac(hero, status, sum);
  add_points(sum, sp_armor_agility(hero), "%s", agility_label(hero));
  add_points(sum, (hero->build->character.protection + 1) / 2, _("Divine protection"));
  sp_hero_add_worn_bonus(hero, SP_BONUS_DODGE, -1, sum);
  if (weapon)
    add_weapon_dodge(hero, weapon, sum);
  add_points(sum, mean_hand_guard(hero, true), _("Phasing hand guard"));
}

static int
free_hand_parry(const SpHero *hero, const SpEquipped *weapon)
{
  const SpScene scene = sp_hero_scene(hero, SP_SLOT_WEAPON);
  const SpPower *parry = sp_powers_last(weapon, SP_EFFECT_PARRY, &scene);
  const int points = parry ? sp_power_amount(parry, weapon, 0) : 0;

  if (!weapon->tags[SP_TAG_PARRIES_AS_SHIELD])
    return points;
  return points +
         sp_piece_shield_skill(weapon, hero->you.size, sp_hero_rank(hero, SP_SKILL_SHIELD));
}

static void
add_weapon_armor(const SpHero *hero, const SpFormStatus *status, const SpEquipped *weapon,
                 SpSum *sum)
{
  const SpSkill skill = weapon->record->skill;

  if (weapon->tags[SP_TAG_RAPIER] && !weapon->tags[SP_TAG_PHASING])
    add_points(sum, parry_points(hero, weapon), _("Parrying"));
  add_points(sum, weapon_sum(hero, SP_EFFECT_ARMOR_AC), "%s", weapon->name);

  if (sp_hero_wears(hero, SP_WORN_SHIELD)) {
    if (skill == SP_SKILL_SPEAR || skill == SP_SKILL_POLEARMS || skill == SP_SKILL_TRIDENT ||
        skill == SP_SKILL_LANCE)
      add_points(sum, 2, _("Shield with a long weapon"));
    return;
  }
  add_points(sum, free_hand_parry(hero, weapon), _("Parrying with %s"), weapon->name);
  if (hero->role->tags[SP_ROLE_TAG_ELVEN_GRACE] &&
      SP_HAS(sp_traits_in_effect(hero, status->stance, weapon), SP_TRAIT_BLADEDANCE))
    add_points(sum, sp_traits_rank(hero, weapon) >= SP_RANK_EXPERT ? 3 : 1, _("Bladedance"));
}

static void
add_armor_layer(const SpHero *hero, const SpFormStatus *status, SpSum *sum)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);

  sum->total -= hero->worn.cover.ac;
  if (sum->terms)
    sp_hero_explain_worn_ac(hero, sum->terms);
  if (weapon)
    add_weapon_armor(hero, status, weapon, sum);
  add_points(sum, hand_guard_points(weapon, false) + mean_hand_guard(hero, false), _("Hand guard"));
  add_points(sum, hero->role->natural_ac + sp_ramp_at(hero->role->ac_growth, hero->level),
             _("Natural armor"));
}

static int
weapon_dr(const SpHero *hero, SpBodyPart part)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpEquipped *offhand = sp_hero_held(hero, SP_SLOT_OFFHAND);
  int dr = 0;

  if (sp_equipped_has_effect(weapon, SP_EFFECT_ARMOR_DR)) {
    const SpScene scene = sp_hero_scene(hero, SP_SLOT_WEAPON);

    SP_FOR_POWERS (power, weapon, SP_EFFECT_ARMOR_DR, &scene)
      dr += SP_HAS(power->covers, part) ? sp_power_amount(power, weapon, 0) : 0;
  }
  if (part == SP_BODY_PART_ARMS && sp_equipped_has_tag(weapon, SP_TAG_HAND_PROTECTING) &&
      (!offhand || offhand->tags[SP_TAG_HAND_PROTECTING]))
    dr += sp_piece_scale_to_material(weapon, 4) + (weapon->enchantment + 1) / 2 - weapon->erosion;
  return dr;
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
      .magic_dr = hero->build->character.protection / 2 + weapon_sum(hero, SP_EFFECT_MAGIC_DR),
      .you = hero->you,
  };

  self.you.rolls_ac_twice = sp_form_rolls_ac_twice(hero, status);
  add_dodge(hero, status, &sum);
  self.dodge_ac = sum.total;
  add_armor_layer(hero, status, &sum);
  self.cover.ac = self.dodge_ac - sum.total;
  sp_terms_note(ac_terms, sp_protection_ac(&self) - sum.total, _("The game’s limit"));

  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    const int from_weapon = weapon_dr(hero, part);

    self.listed_dr[part] = hero->worn.listed_dr[part] + from_weapon;
    self.cover.dr[part] = hero->worn.cover.dr[part] + from_weapon;
  }
  return self;
}

int
sp_protection_ac(const SpProtection *self)
{
  return MAX(LEAST_AC, MAX(LEAST_AC, self->dodge_ac) - self->cover.ac);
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

SpCombatant
sp_protection_combatant(const SpCharacter *character, const SpProtection *self)
{
  SpCombatant you = self->you;

  you.ac = sp_protection_ac(self);
  you.ac_past_armor = MAX(LEAST_AC, self->dodge_ac);
  you.phased_dr = self->magic_dr + sp_ramp_at(character->role->dr_growth, character->level);
  sp_protection_dr(character, self, self->cover.dr, you.dr);
  return you;
}

void
sp_protection_explain_dr(const SpHero *hero, const SpProtection *self, SpBodyPart part,
                         SpTerms *terms)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpBodyPart struck = part_struck(hero->role, part);
  const int armor = self->listed_dr[struck];
  const int wielded = weapon_sum(hero, SP_EFFECT_MAGIC_DR);

  sp_hero_explain_worn_dr(hero, struck, terms);
  if (weapon)
    sp_terms_append(terms, weapon_dr(hero, struck) + wielded, "%s", weapon->name);
  sp_terms_append(terms, with_natural_dr(&hero->build->character, struck, armor) - armor,
                  armor > 0 ? _("Natural, overlapping with armor") : _("Natural"));
  sp_terms_append(terms, self->magic_dr - wielded, _("Divine protection"));
}
