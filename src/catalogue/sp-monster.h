/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

typedef enum {
  SP_MONSTER_TAG_ANACHRONONAUT_QUEST,
  SP_MONSTER_TAG_BIG,
} SpMonsterTag;
#define SP_N_MONSTER_TAGS (SP_MONSTER_TAG_BIG + 1)

typedef struct {
  const char *id;
  const char *name;
  const char *symbol;
  /* As the game names it: "brown", "bright-magenta". */
  const char *color;
  int level;
  int difficulty;
  int speed;
  SpSize size;
  SpAlignment alignment;
  double hp;
  int ac;
  int geared_ac;
  int dr[SP_N_BODY_PARTS];
  int geared_dr[SP_N_BODY_PARTS];
  bool tags[SP_N_MONSTER_TAGS];
} SpMonster;
