/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-form-effects.h"

#include "build/sp-target-arms.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-form-table.h"

#include <glib/gi18n.h>

enum {
  WIKI_SECOND_BLADE_SIDES = 3,
};

static bool
wiki(const SpHero *hero, SpDifference difference)
{
  return sp_rule_set_follows_wiki(hero->rules, difference);
}

/* A cell that is the same in both rule sets. */
static int
cell(SpForm form, SpFormRow row, SpRank rank)
{
  return (int)sp_form_table_get(form, row, rank, false);
}

static int
brawn(const SpHero *hero)
{
  return (sp_strength_to_plain(hero->attributes[SP_ATTRIBUTE_STR]) + 2) / 3;
}

/* The game multiplies before it divides and subtracts; the wiki multiplies dueling(hero, 1). */
static int
dueling(const SpHero *hero, int multiple)
{
  return multiple * (hero->attributes[SP_ATTRIBUTE_DEX] + 3) / 3 - 4;
}

static bool
suits_makashi(const SpHero *hero, const SpEquipped *saber)
{
  return saber->tags[SP_TAG_MAKASHI] ||
         (!saber->tags[SP_TAG_LASER_SWORD] && wiki(hero, SP_DIFFERENCE_MAKASHI_VAJRA));
}

static void
add_makashi_to_hit(const SpHero *hero, SpRank rank, SpSum *sum)
{
  const SpEquipped *saber = sp_hero_held(hero, SP_SLOT_WEAPON);
  const int adjacent = hero->build->situation.adjacent;
  const int crowd = MAX(0, adjacent - (wiki(hero, SP_DIFFERENCE_MAKASHI_CROWD) ? 1 : 2));
  const int multiple = cell(SP_FORM_MAKASHI, SP_FORM_ROW_DUELING, rank);
  const bool by_wiki = wiki(hero, rank == SP_RANK_EXPERT ? SP_DIFFERENCE_MAKASHI_EXPERT_TO_HIT
                                                         : SP_DIFFERENCE_MAKASHI_SKILLED_TO_HIT);

  if (!suits_makashi(hero, saber))
    sp_sum_add(sum, cell(SP_FORM_MAKASHI, SP_FORM_ROW_WRONG_SABER, rank), _("Makashi with a %s"),
               saber->record->base->name);
  else if (multiple > 0 && (saber->tags[SP_TAG_LASER_SWORD] || !saber->tags[SP_TAG_MAKASHI] ||
                            wiki(hero, SP_DIFFERENCE_MAKASHI_ROD_OF_FORCE)))
    sp_sum_add(sum, by_wiki ? multiple * dueling(hero, 1) : dueling(hero, multiple),
               _("Makashi dueling, %s"), sp_rank_name(rank));
  sp_sum_add(sum, crowd * cell(SP_FORM_MAKASHI, SP_FORM_ROW_CROWD_TO_HIT, rank),
             _("Makashi against %d monsters"), adjacent);
}

static int
djem_so_strength(const SpHero *hero)
{
  const int strength = hero->attributes[SP_ATTRIBUTE_STR];

  if (wiki(hero, SP_DIFFERENCE_DJEM_SO_STRENGTH) && (strength == 17 || strength == 18))
    return 0;
  return sp_hero_strength_accuracy(hero);
}

static int
makashi_damage(const SpHero *hero, SpRank rank)
{
  const bool by_wiki = wiki(hero, rank == SP_RANK_EXPERT ? SP_DIFFERENCE_MAKASHI_EXPERT_DAMAGE
                                                         : SP_DIFFERENCE_MAKASHI_SKILLED_DAMAGE);

  if (rank < SP_RANK_BASIC || sp_hero_wears(hero, SP_WORN_SHIELD) ||
      sp_hero_held(hero, SP_SLOT_OFFHAND) ||
      !suits_makashi(hero, sp_hero_held(hero, SP_SLOT_WEAPON)))
    return 0;
  return (int)sp_form_table_get(SP_FORM_MAKASHI, SP_FORM_ROW_DUELING_DAMAGE, rank, by_wiki) +
         dueling(hero, by_wiki ? 1 : cell(SP_FORM_MAKASHI, SP_FORM_ROW_DUELING, rank));
}

static int
shien_die(const SpHero *hero, SpRank rank)
{
  const int adjacent = hero->build->situation.adjacent;
  const int counted = wiki(hero, SP_DIFFERENCE_SHIEN_CROWD) ? adjacent : adjacent - 1;

  if (rank < SP_RANK_BASIC || adjacent < sp_form_shien_crowd(hero->rules))
    return 0;
  return brawn(hero) + counted * cell(SP_FORM_SHIEN, SP_FORM_ROW_CROWD_DAMAGE, rank);
}

static SpStagger
form_stagger(const SpHero *hero, const SpFormStatus *status, const SpSituation *situation)
{
  const SpForm form = status->stance;
  const bool by_wiki = wiki(hero, SP_DIFFERENCE_STAGGER_ODDS);
  const double full = sp_form_table_get(form, SP_FORM_ROW_STAGGER_CHANCE, status->rank, by_wiki);
  const double lesser =
      full * sp_form_table_get(form, SP_FORM_ROW_STAGGER_OTHERWISE, status->rank, by_wiki);
  const double chance = form == SP_FORM_DJEM_SO && situation->target_attacked ? full : lesser;

  return (SpStagger){
      .faces = (int)sp_form_table_get(form, SP_FORM_ROW_STAGGER_FACES, status->rank, by_wiki),
      .chance = chance,
      .open_chance = form == SP_FORM_JUYO ? full : chance,
  };
}

static void
set_form_dice(SpFormBlow *blow, const SpHero *hero, SpForm form, SpRank rank,
              const SpSituation *situation, const SpEquipped *saber, int sides)
{
  const int count = cell(form, SP_FORM_ROW_DICE, rank);

  if (form == SP_FORM_ATARU && situation->moved) {
    const int own_sides =
        saber->record->second_blade_sides ? saber->record->second_blade_sides : sides;

    blow->dice = (SpDice){count, sides};
    if (saber->second_blade)
      blow->second_blade_dice =
          (SpDice){count, wiki(hero, SP_DIFFERENCE_ATARU_SECOND_BLADE) ? WIKI_SECOND_BLADE_SIDES
                                                                       : own_sides};
  } else if (form == SP_FORM_DJEM_SO) {
    if (situation->target_attacked || wiki(hero, SP_DIFFERENCE_DJEM_SO_DICE))
      blow->dice = (SpDice){count, brawn(hero)};
  } else if (form == SP_FORM_NIMAN) {
    if (situation->spell_recency > 0)
      blow->dice = (SpDice){saber->second_blade ? 2 * count : count, situation->spell_recency};
    if (situation->spell_recency > 0 || wiki(hero, SP_DIFFERENCE_NIMAN_PENALTY))
      blow->flat = cell(form, SP_FORM_ROW_FLAT, rank);
  }
}

void
sp_form_add_to_hit(const SpHero *hero, const SpFormStatus *status, bool counter, SpSum *sum)
{
  const SpForm form = status->active;
  const bool own_row = counter && sp_form_table_has_row(form, SP_FORM_ROW_COUNTER_TO_HIT);
  const bool by_wiki =
      wiki(hero, own_row ? SP_DIFFERENCE_SORESU_COUNTER : SP_DIFFERENCE_DJEM_SO_TO_HIT);

  if (form == SP_FORM_MAKASHI) {
    add_makashi_to_hit(hero, status->rank, sum);
    return;
  }
  sp_sum_add(sum,
             (int)sp_form_table_get(form, own_row ? SP_FORM_ROW_COUNTER_TO_HIT : SP_FORM_ROW_TO_HIT,
                                    status->rank, by_wiki),
             own_row ? _("%s counter, %s") : _("%s, %s"), sp_form_name(form),
             sp_rank_name(status->rank));
  if (form == SP_FORM_DJEM_SO && (status->rank >= SP_RANK_BASIC || !(own_row || by_wiki)))
    sp_sum_add(sum, djem_so_strength(hero), _("Djem So strength"));
}

void
sp_form_add_ac(const SpHero *hero, const SpFormStatus *status, SpSum *sum)
{
  const SpSituation *situation = &hero->build->situation;
  const SpForm form = status->active;
  const int divisor = cell(form, SP_FORM_ROW_AC_DIVISOR, status->rank);
  const int wits = hero->attributes[SP_ATTRIBUTE_DEX] + hero->attributes[SP_ATTRIBUTE_INT] - 20;

  if (divisor > 0 && !situation->flat_footed)
    sp_sum_add(sum, -(MAX(0, wits) / divisor), _("%s, from Dex and Int"), sp_form_name(form));
  if (situation->flat_footed && !wiki(hero, SP_DIFFERENCE_FLAT_FOOTED_AC))
    return;
  sp_sum_add(sum, cell(form, SP_FORM_ROW_AC, status->rank), _("%s, %s"), sp_form_name(form),
             sp_rank_name(status->rank));
  sp_sum_add(sum, (situation->adjacent - 1) * cell(form, SP_FORM_ROW_CROWD_AC, status->rank),
             _("%s against %d monsters"), sp_form_name(form), situation->adjacent);
}

SpFormBlow
sp_form_blow(const SpHero *hero, const SpFormStatus *status, const SpSituation *situation,
             SpSlot hand, int sides)
{
  const SpEquipped *saber = sp_hero_held(hero, hand);
  const SpForm form = status->stance;
  const bool lit = saber->lit_saber;
  SpFormBlow blow = {0};

  if (form == SP_FORM_NONE || !saber->tags[SP_TAG_LIGHTSABER] ||
      (wiki(hero, SP_DIFFERENCE_NO_LIT_SABER) && (!lit || status->active == SP_FORM_NONE)))
    return blow;

  const SpRank rank = MIN(status->form_rank, sp_hero_rank_with(hero, saber));

  set_form_dice(&blow, hero, form, rank, situation, saber, sides);
  if (hand == SP_SLOT_WEAPON && (!sp_hero_held(hero, SP_SLOT_OFFHAND) ||
                                 wiki(hero, SP_DIFFERENCE_MAKASHI_TWO_WEAPON_STUDY))) {
    blow.study.step = cell(form, SP_FORM_ROW_STUDY_STEP, rank);
    blow.study.limit = cell(form, SP_FORM_ROW_STUDY_LIMIT, rank);
    blow.study.stops = wiki(hero, SP_DIFFERENCE_MAKASHI_STUDY_LIMIT);
  }
  if (!lit)
    return blow;

  blow.saber_accuracy =
      SP_HAS(hero->facts, SP_FACT_TARGET_SABER) ? cell(form, SP_FORM_ROW_AGAINST_SABER, rank) : 0;
  blow.sneak_die = form == SP_FORM_JUYO;
  blow.refund = cell(form, SP_FORM_ROW_REFUND, rank);
  blow.stagger = form_stagger(hero, status, situation);
  if (hand == SP_SLOT_WEAPON) {
    blow.skill_damage = form == SP_FORM_MAKASHI ? makashi_damage(hero, rank) : 0;
    blow.skill_damage_die = form == SP_FORM_SHIEN ? shien_die(hero, rank) : 0;
  }
  return blow;
}

double
sp_form_counter_chance(const SpFormStatus *status)
{
  return sp_form_table_get(status->active, SP_FORM_ROW_COUNTER_CHANCE, status->rank, false);
}

double
sp_form_burn_chance(const SpHero *hero, const SpFormStatus *status)
{
  return sp_form_table_get(status->active, SP_FORM_ROW_BURN_CHANCE,
                           wiki(hero, SP_DIFFERENCE_BURN_RANK) ? status->rank : status->form_rank,
                           wiki(hero, SP_DIFFERENCE_BURN_ODDS));
}

int
sp_form_speed(const SpHero *hero, const SpFormStatus *status)
{
  return (int)sp_form_table_get(status->active, SP_FORM_ROW_SPEED, status->rank,
                                wiki(hero, SP_DIFFERENCE_SORESU_SPEED));
}

bool
sp_form_rolls_ac_twice(const SpHero *hero, const SpFormStatus *status)
{
  return (wiki(hero, SP_DIFFERENCE_NO_LIT_SABER) ? status->active : status->stance) ==
         SP_FORM_SORESU;
}

bool
sp_form_allows_both_blades(const SpHero *hero, const SpFormStatus *status, const SpEquipped *weapon)
{
  return weapon && weapon->second_blade &&
         (status->stance != SP_FORM_MAKASHI || wiki(hero, SP_DIFFERENCE_MAKASHI_SECOND_BLADE));
}

bool
sp_form_protects_without_saber(const SpHero *hero, SpForm stance)
{
  const SpFormStatus status = {stance, stance, SP_FORM_NONE};
  const SpTargetArms arms = sp_build_target_arms(hero->build);
  SpEquipped weapon;

  return sp_form_rolls_ac_twice(hero, &status) ||
         (arms.weapon.second_blade && sp_equip(&weapon, &arms.weapon, hero->target.size) &&
          !sp_form_allows_both_blades(hero, &status, &weapon));
}

int
sp_form_shien_crowd(SpRuleSet rules)
{
  return sp_rule_set_follows_wiki(rules, SP_DIFFERENCE_SHIEN_CROWD) ? 2 : 3;
}
