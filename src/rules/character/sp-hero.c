/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-hero.h"

enum {
  /* Above this an orc's strength skips the percentiles. */
  PLAIN_STRENGTH_TOP = 18,
};

static bool
role_has(const SpBuild *build, SpRoleTag tag)
{
  return build->character.role->tags[tag];
}

static int
apply_sets(SpAttribute attribute, int value, int lowest_set, int highest_set)
{
  if (highest_set == 0)
    return value;

  /* Items that fix it high and low meet in the middle. */
  const int set = (lowest_set + highest_set) / 2;

  return attribute == SP_ATTRIBUTE_STR ? sp_strength_from_plain(set) : set;
}

static int
attribute_with_gear(const SpBuild *build, SpAttribute attribute)
{
  const SpCharacter *character = &build->character;
  int value = character->attributes[attribute];
  int late = 0;
  int lowest_set = SP_ATTRIBUTE_MAX;
  int highest_set = 0;

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (!build->gear[slot].type || !build->gear[slot].type->changes_attributes)
      continue;

    const SpAttributeShare share = sp_attribute_share(build, slot, attribute);

    value += share.add;
    late += share.late_add;
    if (share.set) {
      lowest_set = MIN(lowest_set, share.set);
      highest_set = MAX(highest_set, share.set);
    }
  }
  if (attribute == SP_ATTRIBUTE_CHA && character->role->min_charisma)
    value = MAX(value, character->role->min_charisma);
  value += late;

  if (role_has(build, SP_ROLE_TAG_ORC) && attribute <= SP_ATTRIBUTE_CON) {
    value += character->level / 3;
    if (attribute == SP_ATTRIBUTE_STR && value > PLAIN_STRENGTH_TOP)
      value = sp_strength_from_plain(value);
  }
  value = CLAMP(value, SP_ATTRIBUTE_MIN,
                attribute == SP_ATTRIBUTE_STR ? SP_STRENGTH_INDEX_MAX : SP_ATTRIBUTE_MAX);
  return apply_sets(attribute, value, lowest_set, highest_set);
}

static bool
forms_are_barred(const SpHero *self)
{
  return sp_rule_set_follows_wiki(self->rules, SP_DIFFERENCE_WHO_LEARNS) &&
         !self->role->tags[SP_ROLE_TAG_FORMS_IN_WIKI];
}

static const SpItem *
find_niman_teacher(const SpHero *self)
{
  if (sp_rule_set_follows_wiki(self->rules, SP_DIFFERENCE_MIRRORED_ARC))
    return NULL;
  for (SpSlot hand = SP_SLOT_WEAPON; hand <= SP_SLOT_OFFHAND; hand++)
    if (sp_item_has_tag(&self->build->gear[hand], SP_TAG_GRANTS_NIMAN))
      return &self->build->gear[hand];
  return NULL;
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
  if (skill != SP_SKILL_SHIEN && skill != SP_SKILL_DJEM_SO)
    return 0;

  const SpRank other =
      sp_build_trained_rank(build, skill == SP_SKILL_SHIEN ? SP_SKILL_DJEM_SO : SP_SKILL_SHIEN);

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

static bool
other_skills_count(const SpHero *self, const SpItem *weapon)
{
  if (weapon->type->tags[SP_TAG_OTHER_SKILLS_ONE_BLADE])
    return !weapon->second_blade;
  if (weapon->type->tags[SP_TAG_OTHER_SKILLS_FREE_HAND])
    return !sp_hero_gear(self, SP_SLOT_SHIELD) && !sp_hero_gear(self, SP_SLOT_OFFHAND);
  return true;
}

void
sp_hero_init(SpHero *self, const SpBuild *build, SpRuleSet rules)
{
  *self = (SpHero){
      .build = build,
      .role = build->character.role,
      .rules = rules,
      .level = build->character.level,
  };
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    self->attributes[attribute] = attribute_with_gear(build, attribute);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    if (build->gear[slot].type)
      self->properties |= build->gear[slot].type->properties;
}

SpAttributeShare
sp_attribute_share(const SpBuild *build, SpSlot slot, SpAttribute attribute)
{
  const SpItem *item = &build->gear[slot];

  if (!item->type)
    return (SpAttributeShare){0};

  const bool *tags = item->type->tags;
  SpAttributeChange change = item->type->attributes[attribute];

  if (slot == SP_SLOT_OFFHAND)
    return (SpAttributeShare){.set = tags[SP_TAG_SETS_FROM_OFFHAND] ? change.set : 0};

  if (tags[SP_TAG_COVERED_GIVES_WISDOM] &&
      (build->gear[SP_SLOT_CLOAK].type || sp_hero_chest_is_armored(build)))
    change = attribute == SP_ATTRIBUTE_WIS ? item->type->attributes[SP_ATTRIBUTE_CHA]
                                           : (SpAttributeChange){0};
  if (tags[SP_TAG_COVERED_LOSES_ENCHANTMENT] && sp_hero_chest_is_armored(build))
    change.per_enchantment = 0;
  if (tags[SP_TAG_WIZARDLY] && role_has(build, SP_ROLE_TAG_WIZARDLY))
    change.add = ABS(change.add);

  const int sign = tags[SP_TAG_CURSED_REVERSES] && item->buc == SP_BUC_CURSED ? -1 : 1;
  const int enchanted = sign * change.per_enchantment * item->enchantment;
  const bool late = tags[SP_TAG_LATE_CHARISMA] && attribute == SP_ATTRIBUTE_CHA;

  return (SpAttributeShare){
      .add = sign * change.add + (late ? 0 : enchanted),
      .late_add = late ? enchanted : 0,
      .set = change.set,
  };
}

const SpItem *
sp_hero_find_worn(const SpHero *self, SpTag tag)
{
  for (SpSlot slot = SP_FIRST_ARMOR_SLOT; slot <= SP_LAST_ARMOR_SLOT; slot++)
    if (sp_item_has_tag(&self->build->gear[slot], tag))
      return &self->build->gear[slot];
  return NULL;
}

bool
sp_hero_chest_is_armored(const SpBuild *build)
{
  const SpItemType *body = build->gear[SP_SLOT_BODY].type;

  return body && SP_HAS(body->covers, SP_BODY_PART_UPPER_TORSO);
}

int
sp_hero_strength_accuracy(const SpHero *self)
{
  const int strength = self->attributes[SP_ATTRIBUTE_STR];

  return -2 + (strength >= 6) + (strength >= 8) + (strength >= 17) + (strength >= 29) +
         (strength >= 38);
}

SpRank
sp_hero_rank(const SpHero *self, SpSkill skill)
{
  if (skill == SP_SKILL_NONE)
    return SP_RANK_RESTRICTED;

  const SpItem *teacher = skill == SP_SKILL_NIMAN ? find_niman_teacher(self) : NULL;

  if (!teacher)
    return rank_within(self, skill, skill_cap(self, skill));

  const SpSkill weapon_skill = sp_hero_weapon_skill(self, teacher);
  const SpRank cap = rank_within(self, weapon_skill, skill_cap(self, weapon_skill));

  return MAX(rank_within(self, skill, cap), SP_RANK_BASIC);
}

SpSkill
sp_hero_weapon_skill(const SpHero *self, const SpItem *weapon)
{
  if (!weapon || !weapon->type)
    return SP_SKILL_BARE_HANDED_COMBAT;

  SpSkill best = weapon->type->skill;

  if (weapon->type->n_other_skills == 0 || !other_skills_count(self, weapon))
    return best;
  for (int i = 0; i < weapon->type->n_other_skills; i++) {
    const SpSkill other = weapon->type->other_skills[i];
    const int lead = sp_hero_rank(self, other) - sp_hero_rank(self, best);

    if (best == SP_SKILL_NONE || lead > 0 ||
        (lead == 0 && skill_cap(self, other) > skill_cap(self, best)))
      best = other;
  }
  return best;
}

bool
sp_hero_needs_both_hands(const SpHero *self, const SpItem *weapon)
{
  if (!weapon || !weapon->type)
    return false;

  const int size = sp_item_size(weapon, self->role->size);
  int bulk = (2 * size + sp_item_current_type(weapon)->bulk - SP_SIZE_MEDIUM) / 2;

  /* No size lies between huge and gigantic. */
  if (bulk < SP_SIZE_GIGANTIC)
    bulk = MIN(bulk, SP_SIZE_HUGE);
  return bulk > self->role->size + self->role->tags[SP_ROLE_TAG_BIG_HANDS];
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

  for (SpSlot hand = SP_SLOT_WEAPON; hand <= SP_SLOT_OFFHAND; hand++) {
    const SpItem *saber = &build->gear[hand];

    if (!sp_item_has_tag(saber, SP_TAG_LIGHTSABER))
      continue;
    /* Lowering the skill in use can hand the saber to another of its skills. */
    do
      build->skills[sp_hero_weapon_skill(&hero, saber)] = rank;
    while (sp_hero_rank(&hero, sp_hero_weapon_skill(&hero, saber)) > rank);
  }
}
