/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-armor.h"

#include <math.h>

enum {
  MIN_AGILITY = -5,
  MAX_CANCELLATION = 3,
};

/* For a type that is worth nothing of its own, a harder material gives a flat amount. */
static int
flat_value(const SpItem *piece, int flat, int own_flat, int flat_if_stiffened)
{
  const bool stiffened = piece->type->base->material->soft && !sp_item_material(piece)->soft;
  const int value = MAX(0, (stiffened ? flat_if_stiffened : flat) - own_flat);

  return piece->type->slot == SP_SLOT_BODY ? value : (value + 1) / 2;
}

static int
unenchanted_value(const SpItem *piece, int listed, int flat, int magic)
{
  const SpLook look = piece->type->look;
  const int own = listed + (look == SP_LOOK_VISORED);
  const int value =
      MAX(0, (own > 0 ? sp_armor_scale_to_material(piece, own) : flat) - piece->erosion) + magic;

  return look == SP_LOOK_CIRCLET ? value / 2 : value;
}

static int
ward_against(const SpItemType *type, const SpMonster *attacker)
{
  if (type->tags[SP_TAG_HARMONIUM])
    return attacker->alignment == SP_ALIGNMENT_LAWFUL    ? 0
           : attacker->alignment == SP_ALIGNMENT_NEUTRAL ? 1
                                                         : 2;
  if (type->tags[SP_TAG_SILVERKNIGHT])
    return 3 * SP_HAS(attacker->hates, SP_HATE_HOLY) + 2 * attacker->tags[SP_MONSTER_TAG_IMPURE] +
           2 * attacker->tags[SP_MONSTER_TAG_ROTTING];
  return 0;
}

int
sp_armor_scale_to_material(const SpItem *piece, int value)
{
  const int own = piece->type->base->material->defense;

  return (value * sp_item_material(piece)->defense + own / 2) / own;
}

int
sp_armor_piece_ac(const SpItem *piece)
{
  const SpItemType *type = piece->type;
  const int hardness = sp_item_material(piece)->flat_ac;
  const int flat = flat_value(piece, hardness, type->base->material->flat_ac, (hardness + 1) / 2);
  const int points = unenchanted_value(piece, type->ac, flat, type->magic_ac) +
                     (int)(piece->enchantment * type->ac_per_enchantment);

  if (type->tags[SP_TAG_DOUBLED_SCALES])
    return points + type->ac + (piece->enchantment + 1) / 2;
  return (type->tags[SP_TAG_DOUBLED_ARMOR] ? 2 * points : points) + type->extra_ac;
}

int
sp_armor_piece_dr(const SpItem *piece)
{
  const SpItemType *type = piece->type;
  const int hardness = sp_item_material(piece)->flat_dr;
  const int flat =
      flat_value(piece, hardness, type->base->material->flat_dr, (3 * hardness + 3) / 4);
  const int dr = unenchanted_value(piece, type->dr, flat, type->magic_dr) +
                 (int)lround(piece->enchantment * type->dr_per_enchantment);

  if (type->slot == SP_SLOT_SHIELD)
    return 0;
  if (type->tags[SP_TAG_DOUBLED_SCALES])
    return dr + type->dr + piece->enchantment / 2;
  return (type->tags[SP_TAG_DOUBLED_ARMOR] ? 2 * dr : dr) + type->extra_dr;
}

int
sp_armor_agility(const SpHero *hero)
{
  const SpRole *role = hero->role;
  const SpItem *body = sp_hero_gear(hero, SP_SLOT_BODY);
  const SpItem *binding = sp_hero_find_worn(hero, SP_TAG_BINDS_WHEN_CURSED);
  int agility = (hero->attributes[SP_ATTRIBUTE_DEX] - 11) / 2;

  if (hero->build->situation.flat_footed)
    return MIN_AGILITY;

  if (role->tags[SP_ROLE_TAG_ORC])
    agility += (hero->level + 1) / 3;
  if (role->discipline_levels > 0 && !sp_hero_chest_is_armored(hero->build))
    agility = (agility < 0 ? agility / 2 : agility) +
              MAX(0, (hero->attributes[SP_ATTRIBUTE_WIS] - 1) / 2 - 5) + 1 +
              hero->level / role->discipline_levels;
  if (sp_hero_find_worn(hero, SP_TAG_CHARISMA_AGILITY))
    agility += MAX(0, (hero->attributes[SP_ATTRIBUTE_CHA] - 11) / 2);
  if (sp_hero_find_worn(hero, SP_TAG_RESTRICTIVE))
    agility = MIN(0, agility - 2);
  if (sp_hero_find_worn(hero, SP_TAG_NO_DODGE))
    agility = MIN(0, agility);
  if (binding && binding->buc == SP_BUC_CURSED)
    agility -= 5;

  if (agility <= 0 || !body || body->type->weight_class == SP_WEIGHT_CLASS_LIGHT)
    return MAX(agility, MIN_AGILITY);
  return body->type->weight_class == SP_WEIGHT_CLASS_MEDIUM ? agility / 2 : 0;
}

SpCover
sp_armor_cover(const SpHero *hero, SpSlot slot, const SpMonster *attacker)
{
  const SpItem *piece = sp_hero_gear(hero, slot);

  if (!piece)
    return (SpCover){0};

  const SpItemType *type = piece->type;
  const SpSize wearer = hero->role->size;
  const int dr = sp_armor_piece_dr(piece);
  const int covered = dr + (attacker ? ward_against(type, attacker) : 0);
  const int elsewhere = type->tags[SP_TAG_HALF_DR_ELSEWHERE] ? dr / 2 : 0;
  SpCover cover = {.ac = sp_armor_piece_ac(piece)};

  if (slot == SP_SLOT_SHIELD)
    cover.ac = MAX(0, cover.ac + sp_item_size(piece, wearer) - wearer) +
               sp_armor_shield_skill(hero, piece);
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    cover.dr[part] = SP_HAS(type->covers, part) ? covered : elsewhere;
  return cover;
}

int
sp_armor_shield_skill(const SpHero *hero, const SpItem *shield)
{
  static const int heavy[] = {[SP_RANK_BASIC] = 1, [SP_RANK_SKILLED] = 3, [SP_RANK_EXPERT] = 8};
  static const int light[] = {[SP_RANK_SKILLED] = 1, [SP_RANK_EXPERT] = 3};
  const SpSize wearer = hero->role->size;
  const SpRank rank = sp_hero_rank(hero, SP_SKILL_SHIELD);

  return sp_item_weight(shield, wearer) > 25 * (wearer - 1) ? heavy[rank] : light[rank];
}

void
sp_armor_blow_odds(const int dr[SP_N_BODY_PARTS], int odds[SP_N_BODY_PARTS])
{
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    odds[part] = part == SP_BODY_PART_UPPER_TORSO || part == SP_BODY_PART_LOWER_TORSO ? 2 : 1;
  /* Some blows at the chest can be taken on the arms instead. */
  odds[dr[SP_BODY_PART_ARMS] > dr[SP_BODY_PART_UPPER_TORSO] ? SP_BODY_PART_ARMS
                                                            : SP_BODY_PART_UPPER_TORSO] += 2;
}

double
sp_armor_mean_dr(const int dr[SP_N_BODY_PARTS])
{
  int odds[SP_N_BODY_PARTS];
  int total = 0;

  sp_armor_blow_odds(dr, odds);
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    total += odds[part] * dr[part];
  return (double)total / SP_BLOW_ODDS;
}

int
sp_armor_magic_cancellation(const SpHero *hero)
{
  const SpItem *shield = sp_hero_gear(hero, SP_SLOT_SHIELD);
  int best = 0;

  for (SpSlot slot = SP_SLOT_BODY; slot <= SP_SLOT_BOOTS; slot++)
    if (sp_hero_gear(hero, slot))
      best = MAX(best, hero->build->gear[slot].type->mc);
  if (sp_item_has_tag(&hero->build->gear[SP_SLOT_WEAPON], SP_TAG_SPIRIT_COAT) &&
      !sp_hero_gear(hero, SP_SLOT_CLOAK))
    best = MAX(best, 2);
  return MIN(MAX_CANCELLATION, best + (shield ? shield->type->mc : 0));
}
