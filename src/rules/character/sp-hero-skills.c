/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-hero.h"

#include "rules/character/sp-skill-slots.h"

/* The ranks that count in a fight, and the skill that each weapon uses. */

static bool
forms_are_barred(const SpHero *self)
{
  return sp_rule_set_follows_wiki(self->rules, SP_DIFFERENCE_WHO_LEARNS) &&
         !self->role->tags[SP_ROLE_TAG_FORMS_IN_WIKI];
}

static const SpEquipped *
find_niman_teacher(const SpHero *self)
{
  if (sp_rule_set_follows_wiki(self->rules, SP_DIFFERENCE_MIRRORED_ARC))
    return NULL;
  if (sp_equipped_has_tag(sp_hero_held(self, SP_SLOT_WEAPON), SP_TAG_GRANTS_NIMAN))
    return &self->weapon;
  return sp_equipped_has_tag(sp_hero_held(self, SP_SLOT_OFFHAND), SP_TAG_GRANTS_NIMAN)
             ? &self->offhand
             : NULL;
}

/* A build may state more than the role allows, for a skill that a god's gift has opened. */
static SpRank
skill_cap(const SpHero *self, SpSkill skill)
{
  const SpRank trained = sp_build_trained_rank(self->build, skill);

  if (trained == SP_RANK_RESTRICTED || (skill <= SP_SKILL_JUYO && forms_are_barred(self)))
    return SP_RANK_RESTRICTED;
  return MAX(trained, self->role->skill_caps[skill]);
}

static int
ranks_lent(const SpBuild *build, SpSkill skill)
{
  const SpSkill partner = sp_skill_partner(skill);

  if (partner == SP_SKILL_NONE)
    return 0;

  const SpRank other = sp_build_trained_rank(build, partner);

  return (other >= SP_RANK_SKILLED) + (other >= SP_RANK_EXPERT);
}

static SpRank
rank_within(const SpHero *self, SpSkill skill, SpRank cap)
{
  const int rank = sp_build_trained_rank(self->build, skill) + ranks_lent(self->build, skill);

  if (skill != SP_SKILL_BARE_HANDED_COMBAT && skill != SP_SKILL_TWO_WEAPON_COMBAT)
    cap = MIN(cap, SP_RANK_EXPERT);
  return MIN(rank, (int)cap);
}

SpRank
sp_hero_rank(const SpHero *self, SpSkill skill)
{
  if (skill == SP_SKILL_NONE)
    return SP_RANK_RESTRICTED;

  const SpEquipped *teacher = skill == SP_SKILL_NIMAN ? find_niman_teacher(self) : NULL;

  if (!teacher)
    return rank_within(self, skill, skill_cap(self, skill));

  const SpSkill weapon_skill = sp_hero_skill_with(self, teacher);
  const SpRank cap = rank_within(self, weapon_skill, skill_cap(self, weapon_skill));

  return MAX(rank_within(self, skill, cap), SP_RANK_BASIC);
}

SpSkill
sp_hero_skill_with(const SpHero *self, const SpEquipped *weapon)
{
  if (!weapon)
    return SP_SKILL_BARE_HANDED_COMBAT;

  const SpItemType *record = weapon->record;
  SpSkill best = record->skill;

  if (record->n_other_skills == 0 ||
      !sp_condition_holds(&record->other_skills_when, weapon, &(SpScene){.facts = self->facts}))
    return best;
  for (int i = 0; i < record->n_other_skills; i++) {
    const SpSkill other = record->other_skills[i];
    const int lead = sp_hero_rank(self, other) - sp_hero_rank(self, best);

    if (best == SP_SKILL_NONE || lead > 0 ||
        (lead == 0 && skill_cap(self, other) > skill_cap(self, best)))
      best = other;
  }
  return best;
}

SpRank
sp_hero_rank_with(const SpHero *self, const SpEquipped *weapon)
{
  return sp_hero_rank(self, sp_hero_skill_with(self, weapon));
}

SpSkill
sp_hero_weapon_skill(const SpHero *self, const SpItem *weapon)
{
  SpEquipped held;

  return sp_hero_skill_with(self, sp_equip(&held, weapon, self->you.size));
}

bool
sp_hero_can_learn(const SpHero *self, SpForm form)
{
  if (form == SP_FORM_NIMAN && find_niman_teacher(self))
    return true;
  return !forms_are_barred(self) && self->role->skill_caps[form] >= SP_RANK_BASIC;
}

void
sp_rules_train_forms(SpBuild *build, SpRuleSet rules, SpRank rank)
{
  SpHero hero;

  if (rank == SP_RANK_UNSTATED)
    return;

  sp_hero_init(&hero, build, rules);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (sp_hero_can_learn(&hero, form))
      build->skills[form] = rank;

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    const SpItem *saber = &build->gear[hand];

    if (!sp_item_has_tag(saber, SP_TAG_LIGHTSABER))
      continue;
    /* Lowering the skill in use can hand the saber to another of its skills. */
    do
      build->skills[sp_hero_weapon_skill(&hero, saber)] = rank;
    while (sp_hero_rank(&hero, sp_hero_weapon_skill(&hero, saber)) > rank);
  }
}
