/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/melee/sp-skill-bonus.h"

#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

typedef struct {
  int weapon[SP_N_RANKS];
  int bare_handed[SP_N_RANKS];
  int martial_arts[SP_N_RANKS];
} BonusTable;

static const BonusTable ACCURACY = {
    .weapon = {-4, -4, 0, 2, 5},
    .bare_handed = {-2, 0, 1, 2, 3, 4, 5},
    .martial_arts = {0, 2, 3, 4, 5, 7, 9},
};

static const BonusTable DAMAGE = {
    .weapon = {-5, -2, 0, 2, 5},
    .bare_handed = {-4, -2, 0, 1, 2, 3, 5},
    .martial_arts = {-2, 1, 3, 4, 5, 7, 9},
};

static bool
pays_for_two_weapons(const SpSwing *swing)
{
  const SpHero *hero = swing->hero;
  const SpEquipped *offhand = sp_hero_held(hero, SP_SLOT_OFFHAND);

  return offhand && !swing->is_throw &&
         !(offhand->tags[SP_TAG_EFFORTLESS_OFFHAND] && sp_hero_held(hero, SP_SLOT_WEAPON));
}

static int
look_up(const BonusTable *table, const SpSwing *swing, SpSkill skill)
{
  const SpRank rank = sp_swing_rank(swing, skill);

  if (skill == SP_SKILL_NONE)
    return 0;
  if (skill != SP_SKILL_BARE_HANDED_COMBAT)
    return table->weapon[rank];
  return swing->hero->role->martial_arts ? table->martial_arts[rank] : table->bare_handed[rank];
}

static int
offhand_excess_weight(const SpHero *hero, bool big_hands)
{
  const SpEquipped *offhand = sp_hero_held(hero, SP_SLOT_OFFHAND);
  const int limit = 10 * MAX(1, sp_hero_rank(hero, SP_SKILL_TWO_WEAPON_COMBAT)) *
                    MAX(1, hero->role->size - 1 + big_hands);

  if (offhand->tags[SP_TAG_WEIGHTLESS_OFFHAND])
    return 0;
  return MAX(0, sp_item_weight(offhand->item, hero->role->size) - limit);
}

static int
surgical_bonus(const SpSwing *swing)
{
  if (!sp_context_is(&swing->context, SP_FACT_ALONE) ||
      !sp_equipped_matches(swing->context.weapon, swing->hero->role->surgical_weapons))
    return 0;

  const SpRank healing = sp_hero_rank(swing->hero, SP_SKILL_HEALING_SPELLS);

  return healing >= SP_RANK_EXPERT ? 5 : healing == SP_RANK_SKILLED ? 2 : 0;
}

/* What a Samurai gains on a skill bonus by striking along the line of the last attack. */
static int
follow_through(const SpSwing *swing, int bonus)
{
  if (!swing->occasion->later_turn || !swing->hero->role->tags[SP_ROLE_TAG_FOLLOWS_THROUGH] ||
      !swing->context.weapon || swing->hand != SP_SLOT_WEAPON ||
      swing->occasion->situation.flat_footed)
    return 0;
  if (swing->context.weapon->record->skill != SP_SKILL_LONG_SWORD &&
      swing->context.weapon->record->skill != SP_SKILL_TWO_HANDED_SWORD)
    return 0;
  return sp_swing_grip(swing) > 1 ? MAX(bonus, 1) : 0;
}

SpRank
sp_swing_rank(const SpSwing *swing, SpSkill skill)
{
  const SpRank rank = sp_hero_rank(swing->hero, skill);

  if (!pays_for_two_weapons(swing))
    return rank;
  return MIN(rank, sp_hero_rank(swing->hero, SP_SKILL_TWO_WEAPON_COMBAT));
}

void
sp_skill_add_accuracy(const SpSwing *swing, SpSum *sum)
{
  const SpHero *hero = swing->hero;
  const SpSkill skill = swing->skill;
  const int bonus = look_up(&ACCURACY, swing, skill);

  if (skill != SP_SKILL_NONE)
    sp_sum_add(sum, bonus, _("%s in %s"), sp_rank_name(sp_swing_rank(swing, skill)),
               sp_catalogue_skill(skill)->name);
  if (pays_for_two_weapons(swing)) {
    const int excess = offhand_excess_weight(hero, hero->role->tags[SP_ROLE_TAG_BIG_HANDS]);

    sp_sum_add(sum, -(2 * ABS(bonus) / 3), _("Two weapons"));
    if (excess > 0 && skill != SP_SKILL_BARE_HANDED_COMBAT)
      sp_sum_add(sum, -CLAMP(excess, 5, 40), _("Off-hand weapon too heavy by %d"), excess);
  }
  sp_sum_add(sum, surgical_bonus(swing), _("Skill in healing"));
  sp_sum_add(sum, follow_through(swing, bonus), _("Follow-through"));
}

int
sp_skill_bare_handed_damage(const SpHero *hero)
{
  return (hero->role->martial_arts
              ? DAMAGE.martial_arts
              : DAMAGE.bare_handed)[sp_hero_rank(hero, SP_SKILL_BARE_HANDED_COMBAT)];
}

int
sp_skill_damage(const SpSwing *swing, SpSkill skill)
{
  const int rank = sp_swing_rank(swing, skill);
  int bonus = look_up(&DAMAGE, swing, skill);

  if (pays_for_two_weapons(swing))
    bonus -= skill == SP_SKILL_BARE_HANDED_COMBAT
                 ? 2 * rank / 3
                 : rank + MIN(offhand_excess_weight(swing->hero, false), 20) / 2;
  return bonus + surgical_bonus(swing) + follow_through(swing, bonus);
}
