/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-duelist.h"
#include "rules/duel/sp-memo.h"
#include "rules/duel/sp-special-tables.h"

/* What every foe of a duel is: the target's attacks as tables to draw from, and its habits. The
 * tables are made when a fight first needs them, by the rules that give the report's figures. */

/* One of its melee attacks, with what nothing in the fight changes. */
typedef struct {
  /* With its weapon whole, and broken. */
  SpAim aims[2];
  bool past_armor[2];
  int reach;
  bool is_kick;
  bool is_contact;
  bool repeats;
  /* Whether it is another attack after a hit. */
  bool follows_hit;
  SpCause cause;
} SpFoeStroke;

/* All that an attack's table depends on. */
typedef struct {
  SpFoeState state;
  bool after_hit;
  /* The one of yours that it meets. */
  int ac;
  int extra_accuracy;
} SpFoeOccasion;

/* One way that it can go. */
typedef struct {
  bool hit;
  bool ends_round;
  SpMishaps mishaps;
} SpFoeOutcome;

typedef struct {
  /* A draw's part is a place among the outcomes. */
  SpDrawTable draws;
  const SpFoeOutcome *outcomes;
} SpAttackTable;

typedef struct {
  /* Otherwise a blow must land or graze. */
  bool always;
  bool when_dead;
  SpDrawTable loss;
  SpCause cause;
  SpMishaps mishaps;
} SpPassiveTable;

typedef struct {
  SpFoeStroke strokes[SP_MAX_ATTACKS];
  int n_strokes;
  /* The longest of its attacks. */
  int reach;
  /* NULL if it has none. */
  const SpPassiveTable *passive;
  /* All zeroes in a duel without special attacks. */
  SpSpecialTables specials;

  int speed;
  SpFraction healing;
  int leak;
  /* What its death gives to a lesser and to a greater foe. */
  SpFraction soul[2];
  bool is_rooted;
  bool sleeps_lightly;
  bool weapon_can_break;
  SpCauseNames causes;

  /*< private >*/
  const SpDuelist *you;
  SpProtection protection;
  SpCombatant defender;
  SpArena *arena;
  SpMemo variants;
  SpMemo tables;
  /* By attack. No key is 0. */
  struct {
    guint64 key;
    SpAttackTable table;
  } latest[SP_MAX_ATTACKS];
} SpFoeTables;

/* The tables live in @arena, which also counts the work of making them. */
void sp_foe_tables_init(SpFoeTables *self, const SpDuelist *you, bool with_specials,
                        SpArena *arena);

/* Finds or makes the table that sp_foe_tables_find() did not have at hand. */
const SpAttackTable *sp_foe_tables_look_up(SpFoeTables *self, int index, SpFoeOccasion occasion,
                                           guint64 key);

/* The table of one attack that is made. Most attacks meet the occasion that they last met. */
static inline const SpAttackTable *
sp_foe_tables_find(SpFoeTables *self, int index, SpFoeOccasion occasion)
{
  const guint64 key = (guint64)(guint16)occasion.ac << 48 |
                      (guint64)(guint16)occasion.extra_accuracy << 32 |
                      (guint64)occasion.state.punctures << 16 | (guint64)1 << 2 |
                      (guint64)occasion.state.weapon_broken << 1 | occasion.after_hit;

  if (G_UNLIKELY(self->latest[index].key != key)) {
    self->latest[index].key = key;
    self->latest[index].table = *sp_foe_tables_look_up(self, index, occasion, key);
  }
  return &self->latest[index].table;
}
