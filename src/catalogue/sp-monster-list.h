/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-monster.h"

/* A quest, or a stage of the game: the monsters that you will meet there. */
typedef struct {
  const char *id;
  const char *name;
  /* NULL for a stage, and for a quest that has none. */
  const SpMonster *nemesis;
  /* The nemesis comes last. */
  const SpMonster *const *monsters;
  guint n_monsters;
} SpMonsterList;

/* Reads a record. The result lives as long as the program. */
gpointer sp_monster_list_new(JsonObject *record);
