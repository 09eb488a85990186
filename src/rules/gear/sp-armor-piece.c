/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-armor-piece.h"

#include <math.h>

/* For a type that is worth nothing of its own, a harder material gives a flat amount. */
static int
flat_value(const SpEquipped *piece, int flat, int own_flat, int flat_if_stiffened)
{
  const bool stiffened = sp_item_default_material(piece->item)->soft && !piece->material->soft;
  const int value = MAX(0, (stiffened ? flat_if_stiffened : flat) - own_flat);

  return piece->record->slot == SP_SLOT_BODY ? value : (value + 1) / 2;
}

static int
unenchanted_value(const SpEquipped *piece, int own, int flat, int magic)
{
  const int value =
      MAX(0, (own > 0 ? sp_piece_scale_to_material(piece, own) : flat) - piece->erosion) + magic;

  return piece->look && piece->look->halves ? value / 2 : value;
}

int
sp_piece_scale_to_material(const SpEquipped *piece, int value)
{
  const int own = sp_item_default_material(piece->item)->defense;

  return (value * piece->material->defense + own / 2) / own;
}

int
sp_piece_ac(const SpEquipped *piece, const SpScene *scene)
{
  const SpItemType *record = piece->record;
  const SpAddon *look = piece->look;
  const int hardness = piece->material->flat_ac;
  const int flat = flat_value(piece, hardness, sp_item_default_material(piece->item)->flat_ac,
                              (hardness + 1) / 2);
  const int points = unenchanted_value(piece, record->ac + (look ? look->ac : 0), flat,
                                       record->magic_ac + (look ? look->magic_ac : 0)) +
                     (int)(piece->enchantment * record->ac_per_enchantment);

  return (piece->tags[SP_TAG_DOUBLED_ARMOR] ? 2 * points : points) +
         sp_powers_sum(piece, SP_EFFECT_ARMOR_AC, scene);
}

int
sp_piece_dr(const SpEquipped *piece, const SpScene *scene)
{
  const SpItemType *record = piece->record;
  const SpAddon *look = piece->look;
  const int hardness = piece->material->flat_dr;
  const int flat = flat_value(piece, hardness, sp_item_default_material(piece->item)->flat_dr,
                              (3 * hardness + 3) / 4);
  const int dr = unenchanted_value(piece, record->dr + (look ? look->dr : 0), flat,
                                   record->magic_dr + (look ? look->magic_dr : 0)) +
                 (int)lround(piece->enchantment * record->dr_per_enchantment);

  if (record->slot == SP_SLOT_SHIELD)
    return 0;
  return (piece->tags[SP_TAG_DOUBLED_ARMOR] ? 2 * dr : dr) +
         sp_powers_sum(piece, SP_EFFECT_ARMOR_DR, scene);
}

int
sp_piece_shield_skill(const SpEquipped *shield, SpSize wearer, SpRank rank)
{
  static const int heavy[] = {[SP_RANK_BASIC] = 1, [SP_RANK_SKILLED] = 3, [SP_RANK_EXPERT] = 8};
  static const int light[] = {[SP_RANK_SKILLED] = 1, [SP_RANK_EXPERT] = 3};

  return sp_item_weight(shield->item, wearer) > 25 * (wearer - 1) ? heavy[rank] : light[rank];
}
