/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-spell-penalty.h"

#include "rules/gear/sp-grants.h"

#include <glib/gi18n.h>

enum {
  MOST_PENALTY = 20,
  MERCURIAL_AID = 20,
  USUAL_CHA_HELM = 2,
};

static int
helm_penalty(const SpHero *hero, const SpItem *helm)
{
  const SpItemCasting *casting = &helm->type->casting;
  const SpAddon *look = sp_item_look(helm);
  const double usual = look && look->cha_helm > 0 ? look->cha_helm : USUAL_CHA_HELM;

  if (hero->role->tags[SP_ROLE_TAG_MONK])
    return 0;
  if (sp_casting_stat(hero) != SP_CASTING_STAT_CHA)
    return 4;
  return (int)(hero->role->caster.armor * (casting->states_cha_helm ? casting->cha_helm : usual));
}

static int
piece_penalty(const SpHero *hero, const SpItem *piece, SpSlot slot)
{
  const SpCaster *caster = &hero->role->caster;
  const bool by_charisma = sp_casting_stat(hero) == SP_CASTING_STAT_CHA;
  const bool monk = hero->role->tags[SP_ROLE_TAG_MONK];

  if (slot == SP_SLOT_SHIELD)
    return by_charisma ? 0 : caster->shield;
  if (slot == SP_SLOT_GLOVES && monk)
    return sp_item_material(piece)->soft || piece->type->casting.monk_casting ? 0 : 6;
  if (!sp_hinders_casting(hero, piece))
    return 0;

  if ((slot == SP_SLOT_BODY || slot == SP_SLOT_SHIRT) &&
      SP_HAS(piece->type->covers, SP_BODY_PART_UPPER_TORSO))
    return by_charisma ? 6 : caster->armor;
  if (slot == SP_SLOT_HELM)
    return helm_penalty(hero, piece);
  if (slot == SP_SLOT_GLOVES)
    return by_charisma ? 2 : 6;
  return slot == SP_SLOT_BODY || slot == SP_SLOT_CLOAK || (slot == SP_SLOT_BOOTS && !monk) ? 2 : 0;
}

static void
add_armor(const SpHero *hero, const SpSpell *spell, SpSum *sum)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR) {
    const SpItem *piece = &hero->build->gear[slot];

    if (!piece->type)
      continue;
    sp_sum_add(sum, piece_penalty(hero, piece, slot), "%s", piece->type->name);
    if (spell->emergency && piece->type->casting.doubles_emergency)
      sp_sum_add(sum, hero->role->caster.emergency, "%s", piece->type->name);
  }
}

static void
add_role(const SpHero *hero, const SpSpell *spell, SpSum *sum)
{
  const SpCaster *caster = &hero->role->caster;

  sp_sum_add(sum, caster->base, _("Your role and race"));
  sp_sum_add(sum, spell->emergency ? caster->emergency : 0, _("An emergency spell"));
  for (const SpFavouredSpell *entry = caster->favoured;
       entry < caster->favoured + caster->n_favoured; entry++)
    if (entry->spell == spell->id && sp_hero_rank(hero, spell->school) >= entry->from_rank)
      sp_sum_add(sum, -entry->bonus, _("A favored spell"));
}

static bool
aid_applies(const SpCastingAid *aid, const SpHero *hero, const SpSpell *spell)
{
  return (!aid->spells[0] && !aid->schools[0] && !aid->roles[0]) ||
         g_strv_contains(aid->spells, spell->id) ||
         g_strv_contains(aid->schools, sp_catalogue_skill(spell->school)->id) ||
         g_strv_contains(aid->roles, hero->role->role);
}

static void
add_aids(const SpHero *hero, const SpSpell *spell, const SpItemType *type, bool in_use, SpSum *sum)
{
  if (!type || (type->male_only && hero->build->character.gender != SP_GENDER_MALE))
    return;

  for (const SpCastingAid *aid = type->casting.aids;
       aid < type->casting.aids + type->casting.n_aids; aid++) {
    const int thirds = aid->doubles && type->is_artifact ? 2 * aid->thirds : aid->thirds;
    const int points = aid->points + hero->role->caster.armor * thirds / 3;
    const bool halved =
        aid->halved_by_metal && sp_hinders_casting(hero, &hero->build->gear[SP_SLOT_BODY]);

    if ((in_use || aid->carried) && aid_applies(aid, hero, spell))
      sp_sum_add(sum, halved ? -(points / 2) : -points, "%s", type->name);
  }
}

SpCastingStat
sp_casting_stat(const SpHero *hero)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);

  if (weapon && weapon->record->casting.stat != SP_CASTING_STAT_UNSTATED)
    return weapon->record->casting.stat;
  return hero->role->caster.stat;
}

bool
sp_hinders_casting(const SpHero *hero, const SpItem *piece)
{
  SpEquipped worn;

  if (!sp_equip(&worn, piece, hero->you.size) || worn.tags[SP_TAG_SPELL_FRIENDLY])
    return false;
  return worn.record->casting.states_metal ? worn.record->casting.metal : worn.material->metallic;
}

int
sp_spell_penalty(const SpHero *hero, const SpSpell *spell, SpTerms *terms)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpSlotSet used = SP_SLOTS_WORN | SP_BIT(SP_SLOT_WEAPON);
  SpSum sum = {.terms = terms};
  const SpItem *idle;

  add_role(hero, spell, &sum);
  add_armor(hero, spell, &sum);
  if (weapon && weapon->material->mercurial)
    sp_sum_add(&sum, -MERCURIAL_AID, _("Mercurial weapon"));
  if (sp_equipped_matches(weapon, hero->role->school))
    sp_sum_add(&sum, -hero->role->caster.armor, _("Your school’s weapon"));
  SP_FOR_SLOTS (slot, used)
    add_aids(hero, spell, hero->build->gear[slot].type, true, &sum);
  for (guint place = 0; (idle = sp_build_next_idle(hero->build, &place));)
    add_aids(hero, spell, idle->type, false, &sum);
  sp_sum_add(&sum, MIN(0, MOST_PENALTY - sum.total), _("The game’s limit"));
  return sum.total;
}
