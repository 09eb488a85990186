/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-duelist.h"
#include "rules/duel/sp-mishap.h"

/* The target's spells, gazes and the like, as a duel draws them after each of its rounds. */

/* Mishaps that are each drawn by themselves. Their own odds are unused. */
typedef struct {
  SpMishaps mishaps;
  /* The chance that none of the first 0, 1, ... of them is drawn. */
  const double *spared;
} SpSpecialTable;

typedef struct {
  SpSpecialTable always;
  /* The spells of a foe that must rest between them. */
  SpSpecialTable rested;
  /* In turns, after such spells or after making darkness. */
  int rest;
  bool darkens;
} SpSpecialTables;

/* For a target that has special attacks. They live in @arena, and add their names to @causes. */
SpSpecialTables sp_special_tables(SpArena *arena, const SpDuelist *you,
                                  const SpProtection *protection, SpCauseNames *causes);
