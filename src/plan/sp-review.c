/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-review.h"

#include "rules/character/sp-armor.h"
#include "rules/character/sp-legality.h"
#include "rules/character/sp-skill-slots.h"
#include "rules/gear/sp-loadout.h"

static bool
shoots_or_casts_with(const SpBuild *build, SpSkill skill)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_HANDS | SP_SLOTS_RANGED)
    if (build->gear[slot].type && build->gear[slot].type->skill == skill)
      return true;
  SP_FOR_IDS (index, build->spells)
    if (((const SpSpell *)sp_catalogue_record(SP_CATALOGUE_SPELLS, index))->school == skill)
      return true;
  return false;
}

static bool
bears_on_build(const SpHero *hero, SpSkill skill)
{
  const SpItem *gear = hero->build->gear;
  bool two_weapons = gear[SP_SLOT_OFFHAND].type != NULL;

  if (sp_build_trained_rank(hero->build, skill) > sp_skill_starting_rank(hero->role, skill))
    return true;
  if (skill < SP_N_FORMS)
    return sp_hero_can_learn(hero, (SpForm)skill);
  return skill == sp_hero_weapon_skill(hero, &gear[SP_SLOT_WEAPON]) ||
         shoots_or_casts_with(hero->build, skill) ||
         (two_weapons && (skill == SP_SKILL_TWO_WEAPON_COMBAT ||
                          skill == sp_hero_weapon_skill(hero, &gear[SP_SLOT_OFFHAND]))) ||
         (skill == SP_SKILL_SHIELD && gear[SP_SLOT_SHIELD].type);
}

SpReview
sp_review(const SpBuild *build, SpRuleSet rules)
{
  SpReview self = {0};
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    self.attributes[attribute] = hero.attributes[attribute];
    sp_legality_check_attribute(&hero, attribute, &self.attribute_problems[attribute]);
  }
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    self.skill_matters[skill] =
        !sp_legality_check_skill(&hero, skill, &self.skill_problems[skill]) ||
        bears_on_build(&hero, skill);
  return self;
}

void
sp_review_clear(SpReview *self)
{
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    g_clear_pointer(&self->attribute_problems[attribute], g_free);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    g_clear_pointer(&self->skill_problems[skill], g_free);
}

char *
sp_review_slot(const SpBuild *build, SpRuleSet rules, SpSlot slot)
{
  char *reason = NULL;
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  sp_legality_check_slot(&hero, slot, &reason);
  return reason;
}

SpSkillBudget
sp_review_skill_budget(const SpBuild *build)
{
  return (SpSkillBudget){sp_skill_slots_spent(build),
                         sp_skill_slots_earned(build->character.role, build->character.level)};
}

int
sp_target_own_ac(const SpTarget *target)
{
  return target->geared ? target->monster->geared_ac : target->monster->ac;
}

int
sp_target_own_dr(const SpTarget *target)
{
  return sp_review_shown_dr(target->geared ? target->monster->geared_dr : target->monster->dr);
}

int
sp_review_shown_dr(const int dr[SP_N_BODY_PARTS])
{
  return (int)sp_armor_mean_dr(dr);
}

GArray *
sp_review_properties(const SpBuild *build, SpRuleSet rules)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  return sp_property_notes_new(&hero);
}

SpTerms *
sp_review_body_terms(const SpBuild *build, SpRuleSet rules, SpBodyFigure figure)
{
  SpTerms *terms = sp_terms_new();
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  sp_body_figure(&hero, figure, terms);
  return terms;
}

SpCast
sp_review_cast(const SpBuild *build, SpRuleSet rules, const SpSpell *spell, SpTerms *failure_terms)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  return sp_cast(&hero, spell, failure_terms);
}

bool
sp_review_suits_quiver(const SpBuild *build, const SpItemType *type)
{
  return sp_loadout_suits(build, type);
}
