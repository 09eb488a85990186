/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

typedef enum {
  SP_PROPERTY_STATE_HELD,
  /* You have it only from a corpse, and it wears off. */
  SP_PROPERTY_STATE_TEMPORARY,
  /* You would have it, but an item takes it away. */
  SP_PROPERTY_STATE_BLOCKED,
  SP_PROPERTY_STATE_LACKING,
} SpPropertyState;

typedef struct {
  SpProperty property;
  SpPropertyState state;
  /* A translated sentence: "From your cloak of magic resistance." */
  char *source;
} SpPropertyNote;

/* An SpPropertyNote for each property that matters in a fight and that the hero has or has blocked,
 * and for each important one that it lacks. They are in the order of SpProperty. */
GArray *sp_property_notes_new(const SpHero *hero);

/* The properties that a player would not go deep into the dungeon without. */
SpPropertySet sp_properties_important(void);

/* Translated, as players abbreviate it: "MR", "Fire". */
const char *sp_property_short_name(SpProperty property);
