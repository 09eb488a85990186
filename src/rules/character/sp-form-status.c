/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-form-status.h"

static SpFormObstacle
obstacle_of(SpForm form, SpWornMarkSet marks)
{
  const SpWornMarkSet blocking = marks & sp_form_blocking_marks(form);

  if (SP_HAS(blocking, SP_WORN_BLOCKS_NIMAN))
    return SP_FORM_OBSTACLE_METAL_ARMOR;
  if (SP_HAS(blocking, SP_WORN_HEAVY_ARMOR))
    return SP_FORM_OBSTACLE_HEAVY_ARMOR;
  return blocking ? SP_FORM_OBSTACLE_MEDIUM_ARMOR : SP_FORM_OBSTACLE_NONE;
}

/* What a character holds in place of a form that is not trained. */
static SpForm
fallback_form(const SpHero *hero)
{
  return sp_equipped_has_tag(sp_hero_held(hero, SP_SLOT_WEAPON), SP_TAG_GRANTS_NIMAN) &&
                 !sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_MIRRORED_ARC)
             ? SP_FORM_NIMAN
             : SP_FORM_SHII_CHO;
}

static void
meet_obstacle(SpFormStatus *status, SpFormObstacle obstacle, SpForm stance)
{
  if (status->obstacle == SP_FORM_OBSTACLE_NONE)
    status->obstacle = obstacle;
  status->stance = stance;
}

SpFormStatus
sp_form_status(const SpHero *hero, SpForm selected)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpRank selected_rank = sp_hero_rank(hero, SP_FORM_SKILL(selected));
  SpFormStatus status = {.selected = selected, .stance = selected, .active = SP_FORM_NONE};

  if (selected_rank < SP_RANK_BASIC && fallback_form(hero) != selected)
    meet_obstacle(&status,
                  selected_rank == SP_RANK_RESTRICTED ? SP_FORM_OBSTACLE_RESTRICTED
                                                      : SP_FORM_OBSTACLE_UNTRAINED,
                  fallback_form(hero));

  const SpFormObstacle armor = obstacle_of(status.stance, hero->worn.influence.marks);

  if (armor != SP_FORM_OBSTACLE_NONE)
    meet_obstacle(&status, armor,
                  sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_BLOCKED_FORM)
                      ? SP_FORM_SHII_CHO
                      : SP_FORM_NONE);

  status.form_rank = sp_hero_rank(hero, SP_FORM_SKILL(status.stance));
  if (status.stance == SP_FORM_SHII_CHO && status.form_rank == SP_RANK_RESTRICTED &&
      !sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_RESTRICTED_SHII_CHO))
    meet_obstacle(&status, SP_FORM_OBSTACLE_RESTRICTED, SP_FORM_NONE);
  status.rank = MIN(status.form_rank, sp_hero_rank_with(hero, weapon));

  if (weapon && weapon->lit_saber)
    status.active = status.stance;
  else
    meet_obstacle(&status,
                  sp_equipped_has_tag(weapon, SP_TAG_LIGHTSABER) ? SP_FORM_OBSTACLE_UNLIT_SABER
                                                                 : SP_FORM_OBSTACLE_NO_SABER,
                  status.stance);
  return status;
}

SpFormSet
sp_forms_in_effect(const SpHero *hero)
{
  SpFormSet forms = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    forms |= SP_BIT_IF(sp_form_status(hero, form).active == form, form);
  return forms;
}

bool
sp_forms_attack_alike(const SpHero *hero, const SpFormStatus *status, const SpFormStatus *other)
{
  return status->stance == other->stance || !sp_hero_holds_saber(hero);
}

SpWornMarkSet
sp_form_blocking_marks(SpForm form)
{
  if (form == SP_FORM_NONE || form == SP_FORM_SHII_CHO)
    return 0;
  if (form == SP_FORM_NIMAN)
    return SP_BIT(SP_WORN_BLOCKS_NIMAN);
  return SP_BIT(SP_WORN_HEAVY_ARMOR) |
         SP_BIT_IF(form == SP_FORM_SHIEN || form == SP_FORM_DJEM_SO || form == SP_FORM_JUYO,
                   SP_WORN_MEDIUM_ARMOR);
}

SpFormObstacle
sp_form_armor_obstacle(SpForm form, const SpItem *body, SpRuleSet rules)
{
  SpEquipped worn;

  return obstacle_of(form,
                     sp_equip(&worn, body, SP_SIZE_MEDIUM) ? sp_worn_body_marks(&worn, rules) : 0);
}
