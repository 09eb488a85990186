/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-schedule.h"

#include "rules/character/sp-skill-slots.h"

static SpRank
effective_rank(const SpBuild *build, SpRuleSet rules, SpSkill skill)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  return sp_hero_rank(&hero, skill);
}

/* Trains Shien and Djem So no further than gives the same ranks in a fight. */
static void
take_saving(SpBuild *aim, SpRuleSet rules)
{
  SpRank shien = effective_rank(aim, rules, SP_SKILL_SHIEN);
  SpRank djem_so = effective_rank(aim, rules, SP_SKILL_DJEM_SO);
  SpBuild trial = *aim;

  for (SpRank first = SP_RANK_UNSKILLED; first <= shien; first++) {
    for (SpRank second = SP_RANK_UNSKILLED; second <= djem_so; second++) {
      trial.skills[SP_SKILL_SHIEN] = first;
      trial.skills[SP_SKILL_DJEM_SO] = second;
      if (sp_skill_slots_spent(&trial) < sp_skill_slots_spent(aim) &&
          effective_rank(&trial, rules, SP_SKILL_SHIEN) >= shien &&
          effective_rank(&trial, rules, SP_SKILL_DJEM_SO) >= djem_so)
        *aim = trial;
    }
  }
}

static void
add_prerequisites(SpBuild *aim, const SpHero *hero)
{
  const SpItem *weapon = &aim->gear[SP_SLOT_WEAPON];
  SpSkill saber_skill = sp_item_has_tag(weapon, SP_TAG_LIGHTSABER)
                            ? sp_hero_weapon_skill(hero, weapon)
                            : SP_SKILL_SABER;

  for (SpSkill form = 0; form < SP_N_FORMS; form++) {
    SpRank rank = sp_build_trained_rank(aim, form);

    if (rank < SP_RANK_BASIC)
      continue;
    if (sp_advance_needs_shii_cho(hero) &&
        sp_build_trained_rank(aim, SP_SKILL_SHII_CHO) < SP_RANK_BASIC)
      aim->skills[SP_SKILL_SHII_CHO] = SP_RANK_BASIC;
    if (rank > sp_skill_best_saber_rank(aim))
      aim->skills[hero->role->skill_caps[saber_skill] >= rank ? saber_skill : SP_SKILL_SABER] =
          rank;
  }
}

static bool
must_wait(const SpBuild *trained, const SpHero *hero, SpSkill skill)
{
  if (skill >= SP_N_FORMS)
    return false;
  if (trained->skills[skill] >= sp_skill_best_saber_rank(trained))
    return true;
  return skill != SP_SKILL_SHII_CHO && sp_advance_needs_shii_cho(hero) &&
         trained->skills[SP_SKILL_SHII_CHO] < SP_RANK_BASIC;
}

/* Lower goes first: the weapon and the selected form before the rest, and low ranks before high. */
static int
urgency(const SpHero *hero, SpSkill skill, SpRank rank)
{
  SpSkill selected = SP_FORM_SKILL(hero->build->form);
  bool is_core = skill == selected || skill == sp_skill_partner(selected) ||
                 (skill == SP_SKILL_SHII_CHO && rank == SP_RANK_BASIC) ||
                 sp_advance_serves_gear(hero, skill);

  return (is_core ? 0 : SP_N_RANKS) + (int)rank;
}

static SpSkill
choose_next(const SpBuild *trained, const SpBuild *aim, const SpHero *hero)
{
  SpSkill next = SP_SKILL_NONE;
  int least = G_MAXINT;

  /* A form never passes its weapon, so of two equal ranks the weapon's comes first by itself. */
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    int order = urgency(hero, skill, trained->skills[skill] + 1);

    if (trained->skills[skill] < sp_build_trained_rank(aim, skill) &&
        !must_wait(trained, hero, skill) && order < least) {
      next = skill;
      least = order;
    }
  }
  return next;
}

static void
take_step(GArray *steps, SpBuild *trained, const SpHero *hero, SpSkill skill)
{
  SpSkill partner = sp_skill_partner(skill);
  SpScheduleStep step = {{skill, trained->skills[skill] + 1}, .lends_to = SP_SKILL_NONE};
  SpBuild before = *trained;

  trained->skills[skill] = step.advance.rank;
  step.advance.cost = sp_skill_advance_cost(hero->role, skill, step.advance.rank);
  step.advance.level = sp_advance_level_for(hero->role, sp_skill_slots_spent(trained));
  step.is_added =
      step.advance.rank > MAX(sp_build_trained_rank(hero->build, skill), sp_hero_rank(hero, skill));
  if (partner != SP_SKILL_NONE) {
    step.lent_rank = effective_rank(trained, hero->rules, partner);
    if (step.lent_rank > effective_rank(&before, hero->rules, partner))
      step.lends_to = partner;
  }
  g_array_append_val(steps, step);
}

/* @hero is the one whose skills are asked for, and @aim adds what they need. */
static void
take_steps(GArray *steps, SpBuild *trained, const SpBuild *aim, const SpHero *hero)
{
  for (SpSkill skill; (skill = choose_next(trained, aim, hero)) != SP_SKILL_NONE;)
    take_step(steps, trained, hero, skill);
}

void
sp_schedule_append_steps(GArray *steps, const SpBuild *from, const SpBuild *aim, SpRuleSet rules)
{
  g_return_if_fail(steps != NULL && from != NULL && aim != NULL);

  SpBuild trained = *from;
  SpHero hero;

  sp_hero_init(&hero, aim, rules);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    trained.skills[skill] =
        MAX(sp_build_trained_rank(from, skill), sp_skill_starting_rank(hero.role, skill));
  take_steps(steps, &trained, aim, &hero);
}

SpSchedule *
sp_schedule_new(const SpBuild *build, SpRuleSet rules)
{
  SpSchedule *self = g_new0(SpSchedule, 1);
  SpBuild aim = *build;
  SpBuild trained = *build;
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  take_saving(&aim, rules);
  self->slots_spent = sp_skill_slots_spent(build);
  self->slots_earned = sp_skill_slots_earned(hero.role, hero.level);
  self->slots_saved = self->slots_spent - sp_skill_slots_spent(&aim);
  add_prerequisites(&aim, &hero);

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    trained.skills[skill] = sp_skill_starting_rank(hero.role, skill);

  self->steps = g_array_new(FALSE, FALSE, sizeof(SpScheduleStep));
  take_steps(self->steps, &trained, &aim, &hero);
  self->slots = sp_skill_slots_spent(&trained);
  return self;
}

void
sp_schedule_free(SpSchedule *self)
{
  g_array_unref(self->steps);
  g_free(self);
}
