/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-round.h"
#include "rules/sp-figures.h"

/* All that the target does to one hero, in any of the forms. It starts as {arena, hero}. */
typedef struct {
  SpArena *arena;
  const SpHero *hero;

  /*< private >*/
  /* A form changes nothing in a round but the AC that it meets, and whether the target's second
   * blade counts. */
  SpRound *rounds[2];
} SpIncoming;

/* The round that the hero meets in a form. */
SpRound *sp_incoming_round(SpIncoming *self, const SpFormStatus *status,
                           const SpProtection *protection);

/* Fills in the figures of what you suffer, which must start as zeroes. @connect_chance is the
 * chance that a command of yours lands or grazes, which only a passive attack needs. */
SpRoundMeans sp_incoming_figures(SpIncoming *self, const SpFormStatus *status,
                                 const SpProtection *protection, double connect_chance,
                                 SpFigures *figures);

/* Whether the monster's round has rules that the figures only come near. */
bool sp_round_is_rough(const SpMonster *monster);
