/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-record.h"

/* The keys of roles and items that spellcasting reads. The fields follow data/README.md. */

typedef enum {
  SP_CASTING_STAT_UNSTATED, /*< skip >*/
  SP_CASTING_STAT_INT,
  SP_CASTING_STAT_WIS,
  SP_CASTING_STAT_CHA,
  /* The lower of Intelligence and Wisdom. */
  SP_CASTING_STAT_LESSER,
} SpCastingStat;

enum {
  SP_MAX_FAVOURED_SPELLS = 3,
  SP_MAX_CASTING_AIDS = 2,
  /* A mercurial weapon sets the cost of the lowest spell levels, in each of its tiers. */
  SP_N_MERCURIAL_TIERS = 3,
  SP_N_CHEAPENED_SPELL_LEVELS = 3,
};

typedef struct {
  const char *spell;
  int bonus;
  SpRank from_rank;
} SpFavouredSpell;

/* How a role casts. */
typedef struct {
  SpCastingStat stat;
  /* Points of penalty. */
  int base;
  int armor;
  int shield;
  int emergency;
  SpFavouredSpell favoured[SP_MAX_FAVOURED_SPELLS];
  guint n_favoured;
  SpSkill charisma_school;
  int mercurial_energy[SP_N_MERCURIAL_TIERS * SP_N_CHEAPENED_SPELL_LEVELS];
} SpCaster;

/* What an item takes off the penalty. With no spells, schools or roles it always acts. */
typedef struct {
  int points;
  int thirds;
  bool doubles;
  bool halved_by_metal;
  bool carried;
  const char *const *spells;
  const char *const *schools;
  const char *const *roles;
} SpCastingAid;

/* What an item does to casting. All zeroes is an item with none of the keys. */
typedef struct {
  SpCastingAid aids[SP_MAX_CASTING_AIDS];
  guint n_aids;
  SpCastingStat stat;
  bool states_metal;
  bool metal;
  bool states_cha_helm;
  double cha_helm;
  bool monk_casting;
  bool doubles_emergency;
  bool reroll;
  bool stops_when_cursed;
  bool lengthens_niman;
  bool unmodelled;
} SpItemCasting;

/* Reads a role's "caster". */
SpCaster sp_record_caster(JsonObject *record);

/* Reads an item's keys over those that @self has. */
void sp_item_casting_read(SpItemCasting *self, JsonObject *record);
