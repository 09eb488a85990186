/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-worn.h"
#include "rules/sp-terms.h"

typedef enum {
  SP_ENCUMBRANCE_UNENCUMBERED,
  SP_ENCUMBRANCE_BURDENED,
  SP_ENCUMBRANCE_STRESSED,
  SP_ENCUMBRANCE_STRAINED,
  /* From here on you cannot fight. */
  SP_ENCUMBRANCE_OVERTAXED,
  SP_ENCUMBRANCE_OVERLOADED,
} SpEncumbrance;
#define SP_N_ENCUMBRANCES (SP_ENCUMBRANCE_OVERLOADED + 1)

/* What you carry, against what you can. */
typedef struct {
  /* Of the items that the build lists. */
  int gear_weight;
  /* That and the pack. */
  int weight;
  int capacity;
  /* A build that states no pack is unencumbered, whatever its gear weighs. */
  SpEncumbrance encumbrance;
} SpLoad;

/* Carrying capacity. @attributes are with gear. */
int sp_capacity(const SpCharacter *character, const int attributes[SP_N_ATTRIBUTES],
                bool levitating, const SpInfluence *worn, SpTerms *terms);

/* The load of a character whose listed gear weighs @gear_weight. */
SpLoad sp_load(const SpCharacter *character, int gear_weight, int capacity);

/* The most that one can carry and be no worse off than @encumbrance, which is not the last. */
int sp_load_limit(int capacity, SpEncumbrance encumbrance);

/* What is left of one turn's movement points. */
int sp_encumbrance_slow(SpEncumbrance self, int points);

/* What it adds to the accuracy of every blow and shot. */
static inline int
sp_encumbrance_accuracy(SpEncumbrance self)
{
  return self == SP_ENCUMBRANCE_UNENCUMBERED ? 0 : 1 - 2 * (int)self;
}

/* Translated, as a label: "Burdened". */
const char *sp_encumbrance_name(SpEncumbrance self);
