/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-spells.h"

#include "catalogue/sp-names.h"
#include "rules/attack/sp-weapon-traits.h"
#include "rules/character/sp-spell-penalty.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  PERCENT = 100,
  MOST_CHANCE = 120,
};

/* What makes every cast fail, as a label; or NULL. */
static const char *
find_sure_failure(const SpHero *hero)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpItem *shield = &hero->build->gear[SP_SLOT_SHIELD];

  if (sp_hero_has(hero, SP_PROPERTY_NULL_MAGIC))
    return sp_name(SP_TYPE_PROPERTY, SP_PROPERTY_NULL_MAGIC);
  if (sp_casting_stat(hero) == SP_CASTING_STAT_CHA)
    return NULL;
  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR) {
    const SpItem *piece = &hero->build->gear[slot];

    if (piece->type && piece->type->casting.stops_when_cursed && piece->buc == SP_BUC_CURSED)
      return _("Your arms are bound");
  }
  if (weapon && weapon->buc == SP_BUC_CURSED && !sp_hero_has(hero, SP_PROPERTY_WELD_PROOF) &&
      (sp_weapon_needs_both_hands(weapon, &hero->you) ||
       (shield->type && shield->buc == SP_BUC_CURSED)))
    return _("Cursed gear holds both your hands");
  return NULL;
}

static SpAttribute
casting_attribute(const SpHero *hero, const SpSpell *spell)
{
  const SpCastingStat stat = sp_casting_stat(hero);

  if (stat == SP_CASTING_STAT_CHA || spell->school == hero->role->caster.charisma_school)
    return SP_ATTRIBUTE_CHA;
  if (stat == SP_CASTING_STAT_LESSER)
    return hero->attributes[SP_ATTRIBUTE_WIS] < hero->attributes[SP_ATTRIBUTE_INT]
               ? SP_ATTRIBUTE_WIS
               : SP_ATTRIBUTE_INT;
  return stat == SP_CASTING_STAT_WIS ? SP_ATTRIBUTE_WIS : SP_ATTRIBUTE_INT;
}

static int
bare_chance(const SpHero *hero, const SpSpell *spell, SpAttribute attribute, SpRank rank)
{
  const int difficulty = 4 * (spell->level - 1) - 6 * (rank - 1) - hero->level / 3 - 1;
  const int chance = 11 * hero->attributes[attribute] / 2 +
                     (difficulty > 0 ? -(int)sqrt(900 * difficulty + 2000)
                                     : MIN(20, -15 * difficulty / spell->level));

  return CLAMP(chance, 0, MOST_CHANCE);
}

static int
shield_divisor(const SpHero *hero, const SpSpell *spell)
{
  const SpItem *shield = &hero->build->gear[SP_SLOT_SHIELD];
  const SpSize size = hero->you.size;

  if (!shield->type || sp_casting_stat(hero) == SP_CASTING_STAT_CHA ||
      !(sp_hinders_casting(hero, shield) || sp_item_weight(shield, size) > 25 * MAX(1, size - 1)))
    return 1;
  return hero->role->caster.favoured[0].spell == spell->id ? 2 : 4;
}

static int
percent_failing(int chance, int penalty)
{
  const int failing = PERCENT - (chance * (20 - penalty) / 15 - penalty);

  return CLAMP(failing, 0, PERCENT);
}

/* Failure is no sum, so each term is what its points add to those before it. */
static void
explain_penalty(const SpHero *hero, const SpSpell *spell, int chance, SpTerms *terms)
{
  g_autoptr(GArray) points = sp_terms_new();
  int penalty = 0;

  sp_spell_penalty(hero, spell, points);
  for (guint i = 0; i < points->len; i++) {
    const SpTerm *term = &g_array_index(points, SpTerm, i);
    const int before = percent_failing(chance, penalty);

    penalty += (int)term->value;
    sp_terms_append(terms, (double)(percent_failing(chance, penalty) - before) / PERCENT, "%s",
                    term->label);
  }
}

static double
failure(const SpHero *hero, const SpSpell *spell, SpTerms *terms)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const char *sure = find_sure_failure(hero);

  if (sure) {
    sp_terms_note(terms, 1, "%s", sure);
    return 1;
  }

  const SpAttribute attribute = casting_attribute(hero, spell);
  const SpRank rank = MAX(SP_RANK_UNSKILLED, sp_hero_rank(hero, spell->school));
  const int chance = bare_chance(hero, spell, attribute, rank);
  const int penalty = sp_spell_penalty(hero, spell, NULL);
  const int unshielded = percent_failing(chance, penalty);
  const int once = percent_failing(chance / shield_divisor(hero, spell), penalty);
  const int failing = weapon && weapon->record->casting.reroll ? once * once / PERCENT : once;

  if (terms) {
    sp_terms_append(terms, (double)percent_failing(chance, 0) / PERCENT,
                    _("A level %d spell with %s %d, %s"), spell->level,
                    sp_name(SP_TYPE_ATTRIBUTE, attribute), hero->attributes[attribute],
                    sp_rank_name(rank));
    explain_penalty(hero, spell, chance, terms);
    sp_terms_append(terms, (double)(once - unshielded) / PERCENT, _("A heavy or metal shield"));
    if (weapon)
      sp_terms_append(terms, (double)(failing - once) / PERCENT, "%s", weapon->name);
  }
  return (double)failing / PERCENT;
}

static int
energy(const SpHero *hero, const SpSpell *spell)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const int tier = sp_mercurial_tier(hero->level);

  if (!weapon || !weapon->material->mercurial || tier < 0 ||
      spell->level > SP_N_CHEAPENED_SPELL_LEVELS)
    return spell->energy;
  return MIN(
      spell->energy,
      hero->role->caster.mercurial_energy[tier * SP_N_CHEAPENED_SPELL_LEVELS + spell->level - 1]);
}

SpCast
sp_cast(const SpHero *hero, const SpSpell *spell, SpTerms *failure_terms)
{
  g_return_val_if_fail(hero != NULL && spell != NULL, (SpCast){0});

  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const bool lengthened = weapon && weapon->record->casting.lengthens_niman;

  return (SpCast){failure(hero, spell, failure_terms), energy(hero, spell),
                  spell->level + (lengthened ? MAX(0, weapon->enchantment) : 0)};
}

bool
sp_can_try_spells(const SpHero *hero)
{
  return hero->attributes[SP_ATTRIBUTE_STR] > SP_ATTRIBUTE_MIN ||
         sp_casting_stat(hero) == SP_CASTING_STAT_CHA;
}
