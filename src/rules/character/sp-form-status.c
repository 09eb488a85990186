/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-form-status.h"

static bool
blocks_niman(const SpItem *body, SpRuleSet rules)
{
  if (!sp_rule_set_follows_wiki(rules, SP_DIFFERENCE_NIMAN_ARMOR)) {
    if (body->type->tags[SP_TAG_ALWAYS_BLOCKS_NIMAN])
      return true;
    if (body->type->tags[SP_TAG_NEVER_BLOCKS_NIMAN])
      return false;
  }
  return sp_item_material(body)->metallic;
}

/* What a character holds in place of a form that is not trained. */
static SpForm
fallback_form(const SpHero *hero)
{
  return sp_item_has_tag(&hero->build->gear[SP_SLOT_WEAPON], SP_TAG_GRANTS_NIMAN) &&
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
  const SpItem *weapon = &hero->build->gear[SP_SLOT_WEAPON];
  const SpRank selected_rank = sp_hero_rank(hero, SP_FORM_SKILL(selected));
  SpFormStatus status = {.selected = selected, .stance = selected, .active = SP_FORM_NONE};

  if (selected_rank < SP_RANK_BASIC && fallback_form(hero) != selected)
    meet_obstacle(&status,
                  selected_rank == SP_RANK_RESTRICTED ? SP_FORM_OBSTACLE_RESTRICTED
                                                      : SP_FORM_OBSTACLE_UNTRAINED,
                  fallback_form(hero));

  const SpFormObstacle armor =
      sp_form_armor_obstacle(status.stance, &hero->build->gear[SP_SLOT_BODY], hero->rules);

  if (armor != SP_FORM_OBSTACLE_NONE)
    meet_obstacle(&status, armor,
                  sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_BLOCKED_FORM)
                      ? SP_FORM_SHII_CHO
                      : SP_FORM_NONE);

  status.form_rank = sp_hero_rank(hero, SP_FORM_SKILL(status.stance));
  if (status.stance == SP_FORM_SHII_CHO && status.form_rank == SP_RANK_RESTRICTED &&
      !sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_RESTRICTED_SHII_CHO))
    meet_obstacle(&status, SP_FORM_OBSTACLE_RESTRICTED, SP_FORM_NONE);
  status.rank = MIN(status.form_rank, sp_hero_rank(hero, sp_hero_weapon_skill(hero, weapon)));

  if (sp_item_is_lit_saber(weapon))
    status.active = status.stance;
  else
    meet_obstacle(&status,
                  sp_item_has_tag(weapon, SP_TAG_LIGHTSABER) ? SP_FORM_OBSTACLE_UNLIT_SABER
                                                             : SP_FORM_OBSTACLE_NO_SABER,
                  status.stance);
  return status;
}

SpFormObstacle
sp_form_armor_obstacle(SpForm form, const SpItem *body, SpRuleSet rules)
{
  if (!body || !body->type || form == SP_FORM_NONE || form == SP_FORM_SHII_CHO)
    return SP_FORM_OBSTACLE_NONE;
  if (form == SP_FORM_NIMAN)
    return blocks_niman(body, rules) ? SP_FORM_OBSTACLE_METAL_ARMOR : SP_FORM_OBSTACLE_NONE;
  if (body->type->weight_class == SP_WEIGHT_CLASS_HEAVY)
    return SP_FORM_OBSTACLE_HEAVY_ARMOR;
  if (body->type->weight_class == SP_WEIGHT_CLASS_MEDIUM &&
      (form == SP_FORM_SHIEN || form == SP_FORM_DJEM_SO || form == SP_FORM_JUYO))
    return SP_FORM_OBSTACLE_MEDIUM_ARMOR;
  return SP_FORM_OBSTACLE_NONE;
}
