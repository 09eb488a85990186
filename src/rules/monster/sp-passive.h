/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-harms.h"

/* How the target answers one attack command of yours. */
typedef struct {
  /* NULL if it has no passive attack. */
  const SpAttackDamage *damage;
  /* Otherwise a blow of the command must land or graze. */
  bool always;
  /* These two are for when it answers. */
  SpDist loss;
  SpRisks risks;
} SpPassive;

/* It meets the DR of @you. Set @forced for an attack with the F prefix, which escapes paralysis. */
SpPassive sp_passive(SpArena *arena, const SpFoe *foe, const SpCombatant *you, bool forced);
