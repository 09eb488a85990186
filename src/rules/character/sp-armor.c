/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-armor.h"

#include "rules/attack/sp-dr.h"
#include "rules/character/sp-worn-terms.h"
#include "rules/gear/sp-armor-piece.h"

#include <glib/gi18n.h>

enum {
  MIN_AGILITY = -5,
};

int
sp_armor_piece_ac(const SpItem *piece)
{
  SpEquipped worn;

  g_return_val_if_fail(piece->type != NULL, 0);

  return sp_piece_ac(sp_equip(&worn, piece, SP_SIZE_MEDIUM), &(SpScene){0});
}

int
sp_armor_piece_dr(const SpItem *piece)
{
  SpEquipped worn;

  g_return_val_if_fail(piece->type != NULL, 0);

  return sp_piece_dr(sp_equip(&worn, piece, SP_SIZE_MEDIUM), &(SpScene){0});
}

int
sp_armor_agility(const SpHero *hero)
{
  const SpRole *role = hero->role;
  const gint16 *bonuses = hero->worn.influence.bonuses;
  int agility = (hero->attributes[SP_ATTRIBUTE_DEX] - 11) / 2;

  if (hero->build->situation.flat_footed)
    return MIN_AGILITY;
  if (role->tags[SP_ROLE_TAG_ORC])
    agility += (hero->level + 1) / 3;
  if (role->discipline_levels > 0 && !sp_hero_wears(hero, SP_WORN_CHEST_ARMOR))
    agility = (agility < 0 ? agility / 2 : agility) +
              MAX(0, (hero->attributes[SP_ATTRIBUTE_WIS] - 1) / 2 - 5) + 1 +
              hero->level / role->discipline_levels;
  if (sp_hero_wears(hero, SP_WORN_CHARISMA_AGILITY))
    agility += MAX(0, (hero->attributes[SP_ATTRIBUTE_CHA] - 11) / 2);
  agility += bonuses[SP_BONUS_AGILITY];
  if (sp_hero_wears(hero, SP_WORN_NO_DODGE))
    agility = MIN(0, agility);
  agility += bonuses[SP_BONUS_LATE_AGILITY];

  if (agility <= 0)
    return MAX(agility, MIN_AGILITY);
  if (sp_hero_wears(hero, SP_WORN_HEAVY_ARMOR))
    return 0;
  return sp_hero_wears(hero, SP_WORN_MEDIUM_ARMOR) ? agility / 2 : agility;
}

double
sp_armor_mean_dr(const int dr[SP_N_BODY_PARTS])
{
  int odds[SP_N_BODY_PARTS];
  int total = 0;

  sp_dr_odds_on_hero(dr, odds);
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    total += odds[part] * dr[part];
  return (double)total / SP_BLOW_ODDS;
}

int
sp_armor_magic_cancellation(const SpHero *hero)
{
  const SpInfluence *worn = &hero->worn.influence;
  const SpScene scene = sp_hero_scene(hero, SP_SLOT_WEAPON);
  const int wielded =
      sp_powers_sum(sp_hero_held(hero, SP_SLOT_WEAPON), SP_EFFECT_MAGIC_CANCELLATION, &scene);

  return MIN(SP_MAX_CANCELLATION,
             MAX(worn->cancellation, wielded) + worn->bonuses[SP_BONUS_SHIELD_CANCELLATION]);
}

void
sp_armor_explain_magic_cancellation(const SpHero *hero, SpTerms *terms)
{
  const SpInfluence *worn = &hero->worn.influence;
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  SpSum sum = {.terms = terms};

  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR)
    if (sum.total == 0 &&
        sp_hero_try_on(hero, &hero->build->gear[slot], slot).influence.cancellation ==
            worn->cancellation)
      sp_sum_add(&sum, worn->cancellation, _("%s, your best piece"), sp_hero_worn_name(hero, slot));
  sp_hero_add_worn_bonus(hero, SP_BONUS_SHIELD_CANCELLATION, 1, &sum);

  const int rest = sp_armor_magic_cancellation(hero) - sum.total;

  sp_sum_add(&sum, rest, "%s", rest > 0 && weapon ? weapon->name : _("The game’s limit"));
}
