/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-foe-accuracy.h"

#include "rules/attack/sp-target-accuracy.h"
#include "rules/monster/sp-foe-blow.h"

#include <glib/gi18n.h>

void
sp_foe_add_accuracy(const SpFoe *foe, double level_rate, bool armed, SpSum *sum)
{
  static const int by_skill[SP_N_RANKS] = {
      [SP_RANK_BASIC] = 1, [SP_RANK_SKILLED] = 2, [SP_RANK_EXPERT] = 5};
  static const int by_size[SP_N_SIZE_VALUES] = {[SP_SIZE_TINY] = 5, [SP_SIZE_SMALL] = 2};
  const SpMonster *monster = foe->monster;
  const bool *tags = monster->tags;

  sp_sum_add(sum, (int)(monster->level * level_rate), _("Its level, %d"), monster->level);
  sp_sum_add(sum, by_size[monster->size], _("Its small size"));
  sp_sum_add(sum, by_skill[monster->martial_skill], _("Its skill"));
  sp_sum_add(sum, tags[SP_MONSTER_TAG_PREDATOR] ? 2 : 0, _("Predator"));
  sp_sum_add(sum, tags[SP_MONSTER_TAG_GNOME] && armed ? 2 : 0, _("Gnome"));
  sp_sum_add(sum, tags[SP_MONSTER_TAG_ELF] && foe->you.role_tags[SP_ROLE_TAG_ORC],
             _("Elf against an orc"));
  sp_sum_add(sum, monster->accuracy.flat, _("Its own nature"));
}

void
sp_foe_add_weapon_accuracy(const SpFoe *foe, const SpEquipped *weapon, SpSum *sum)
{
  const SpBlowContext context = sp_foe_context(foe, weapon);

  sp_sum_add(sum, weapon->record->to_hit, _("Its %s"), weapon->name);
  sp_sum_add(sum, weapon->enchantment, _("Enchantment"));
  sp_sum_add(sum, sp_accuracy_of_bane(&context), _("Its weapon suits your body"));
  if (weapon->buc == SP_BUC_BLESSED && SP_HAS(foe->you.hates, SP_HATE_HOLY))
    sp_sum_add(sum, weapon->tags[SP_TAG_SILVERKNIGHT] ? 3 : 2, _("Blessed weapon"));
}

void
sp_foe_explain_rolls(const SpFoe *foe, const SpCombatant *you, bool past_armor, SpTerms *terms)
{
  const SpDice die = foe->monster->accuracy.dice;
  const int ac = past_armor ? you->ac_past_armor : you->ac;
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  sp_terms_append(terms, die.count * (die.sides + 1) / 2.0, _("Its own nature, 1d%d"), die.sides);
  sp_terms_append(terms, ac, past_armor ? _("Your AC, without armor") : _("Your AC"));
  sp_terms_append(terms, sp_dist_mean(sp_ac_met(&arena, you, past_armor)) - ac,
                  you->rolls_ac_twice ? _("AC below -10 is rolled, twice in Soresu")
                                      : _("AC below -10 is rolled"));
}
