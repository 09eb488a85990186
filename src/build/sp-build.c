/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build.h"

#include <math.h>
#include <string.h>

static bool
characters_equal(const SpCharacter *a, const SpCharacter *b)
{
  return a->role == b->role && a->gender == b->gender && a->alignment == b->alignment &&
         a->level == b->level && a->luck == b->luck && a->protection == b->protection &&
         a->speed == b->speed && memcmp(a->attributes, b->attributes, sizeof a->attributes) == 0;
}

static bool
overrides_equal(SpOverride a, SpOverride b)
{
  return a.is_set == b.is_set && (!a.is_set || a.value == b.value);
}

static bool
targets_equal(const SpTarget *a, const SpTarget *b)
{
  return a->monster == b->monster && a->geared == b->geared && overrides_equal(a->ac, b->ac) &&
         overrides_equal(a->dr, b->dr) && overrides_equal(a->hp, b->hp);
}

static bool
situations_equal(const SpSituation *a, const SpSituation *b)
{
  return a->adjacent == b->adjacent && a->spell_recency == b->spell_recency &&
         a->study == b->study && a->target_state == b->target_state && a->moved == b->moved &&
         a->target_attacked == b->target_attacked && a->target_approached == b->target_approached &&
         a->target_saber == b->target_saber && a->flat_footed == b->flat_footed;
}

void
sp_build_init(SpBuild *self)
{
  /* The defaults of the file format. */
  const SpRole *role =
      sp_catalogue_find_role("anachrononaut", "human", SP_GENDER_FEMALE, SP_ALIGNMENT_NONE);

  *self = (SpBuild){
      .character = {.role = role, .alignment = role->alignments[0], .level = 1},
      .form = SP_FORM_SHII_CHO,
      .target = {.monster = sp_catalogue_find_monster("soldier-ant")},
      .situation = {.adjacent = 1},
  };
  for (int i = 0; i < SP_N_ATTRIBUTES; i++)
    self->character.attributes[i] = 10;
  for (int i = 0; i < SP_N_SKILLS; i++)
    self->skills[i] = SP_RANK_UNSTATED;
  for (int i = 0; i < SP_N_SLOTS; i++)
    self->gear[i] = sp_item_of(NULL);
}

bool
sp_build_equal(const SpBuild *self, const SpBuild *other)
{
  if (self->form != other->form || !characters_equal(&self->character, &other->character) ||
      !targets_equal(&self->target, &other->target) ||
      !situations_equal(&self->situation, &other->situation))
    return false;
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    if (sp_build_trained_rank(self, skill) != sp_build_trained_rank(other, skill))
      return false;
  for (int slot = 0; slot < SP_N_SLOTS; slot++)
    if (!sp_item_equal(&self->gear[slot], &other->gear[slot]))
      return false;
  return true;
}

SpRank
sp_build_trained_rank(const SpBuild *self, SpSkill skill)
{
  if (self->skills[skill] != SP_RANK_UNSTATED)
    return self->skills[skill];
  return MIN(self->character.role->skill_caps[skill], SP_RANK_UNSKILLED);
}

void
sp_build_set_rank(SpBuild *self, SpSkill skill, SpRank rank)
{
  self->skills[skill] = SP_RANK_UNSTATED;
  if (sp_build_trained_rank(self, skill) != rank)
    self->skills[skill] = rank;
}

int
sp_target_hp(const SpTarget *self)
{
  return self->hp.is_set ? self->hp.value : MAX(1, (int)floor(self->monster->hp + 0.5));
}
