/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-duel.h"
#include "rules/sp-figures.h"

/* The parts of a form's figures that are no SpFigure, under the keys that JSON and CSV share. */

typedef struct {
  const char *key;
  /* NAN where the form has no such figure. */
  double value;
} SpKeyedNumber;

typedef struct {
  const char *key;
  const SpHazardChances *chances;
} SpKeyedHazards;

typedef struct {
  SpKeyedHazards hazards[3];
  /* Of being shot at, and of what the saber uses. */
  SpKeyedNumber shot[3];
  SpKeyedNumber charge[3];
} SpKeyedFigures;

/* It borrows @figures. */
SpKeyedFigures sp_keyed_figures(const SpFigures *figures);

/* A form's two duels as JSON and CSV have them. */
typedef struct {
  const char *key;
  /* NULL if it was not played, as the one with special attacks is not against a target with none.
   */
  const SpDuel *duel;
} SpKeyedDuel;

enum {
  SP_N_KEYED_DUELS = 2,
};

/* The duel without special attacks at @index 0, and the one with them at 1. */
SpKeyedDuel sp_keyed_duel(const SpDuels *duels, SpForm form, int index);
