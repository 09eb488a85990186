/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-casting-record.h"
#include "catalogue/sp-race-defences.h"
#include "catalogue/sp-vitals-record.h"

enum {
  SP_MAX_EXTRA_BLOWS = 2,
  SP_ROLE_LEVELS = 30,
};

/* One role and race, and where the figures differ, one gender or alignment. */
typedef struct {
  const char *id;
  const char *role;
  const char *role_name;
  /* NULL where it is the same. */
  const char *role_name_female;
  const char *race;
  const char *race_name;
  const char *race_adjective;
  SpGenderSet genders;
  /* In the game's order; the first is the default. */
  SpAlignment alignments[SP_N_ALIGNMENTS];
  int n_alignments;
  SpSize size;
  /* The level that makes it fast, or 0. */
  int fast_at;
  bool martial_arts;
  /* Strength as an index. */
  int attribute_min[SP_N_ATTRIBUTES];
  int attribute_max[SP_N_ATTRIBUTES];
  SpRank skill_caps[SP_N_SKILLS];
  /* Restricted where the role has no such skill above unskilled. */
  SpRank starting_skills[SP_N_SKILLS];
  int start_attributes[SP_N_ATTRIBUTES];
  /* By SpGender, the starting gear as a JSON object with the keys of a build; or NULL. */
  const char *kits[SP_GENDER_MALE + 1];
  bool tags[SP_N_ROLE_TAGS];
  const char *const *unmodelled;

  /* The rest follow the keys in data/README.md. A level of 0 is never. */
  int min_charisma;
  /* What it has by nature at each level. */
  SpPropertySet properties[SP_ROLE_LEVELS + 1];
  /* The ids of the breaths that it can have. */
  const char *const *breaths;
  SpHateSet hates;
  const SpRaceDefences *defences;
  /* Its place in SP_CATALOGUE_QUESTS. */
  int quest;
  int speed;
  SpRoleVitals vitals;
  SpCaster caster;

  double attack_bonus;
  double unarmed_attack_bonus;
  double lightsaber_attack_bonus;
  int accuracy;
  int artifact_accuracy;
  int discipline_levels;
  SpExtraBlow extra_blows[SP_MAX_EXTRA_BLOWS];
  const SpItemMatch *school;
  const SpItemMatch *surgical_weapons;
  /* Those that break a foe's weapon as a two-handed one does, and further rolls on which it does.
   */
  const SpItemMatch *breaking_weapons;
  int breaking_bonus;
  int punch_factor;
  int sneak_dice;
  const SpItemMatch *sneak_weapons;
  int sneak_weapon_size;

  int natural_ac;
  SpRamp ac_growth;
  int natural_dr[SP_N_BODY_PARTS];
  SpRamp dr_growth;
  int mercurial_ac[SP_N_MERCURIAL_TIERS];
} SpRole;

/* Reads a record into an SpRole that lives as long as the program. */
gpointer sp_role_new(JsonObject *record);

/* Whether the game offers the record with this alignment. */
bool sp_role_allows_alignment(const SpRole *self, SpAlignment alignment);
