/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-guard.h"
#include "catalogue/sp-record.h"

/* What a race's body is to the blows of monsters. */
typedef struct {
  const char *id;
  /* By SpMonsterTag, for the rules that hold for either side. */
  bool tags[SP_N_MONSTER_TAGS];
  SpDamageTypeSet resists;
  SpGuardSet guards;
  /* Its touch freezes whoever strikes it. */
  bool chill;
} SpRaceDefences;

/* Reads a record. The result lives as long as the program. */
gpointer sp_race_defences_new(JsonObject *record);
