/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-property-set.h"

#include <json-glib/json-glib.h>

/* A guard is a fact about you that a monster's attack can depend on, beside your properties. */
typedef enum {
  /* Of a race or a breath. */
  SP_GUARD_MECHANICAL,
  SP_GUARD_WIRED_BRAIN,
  SP_GUARD_UNLIVING,
  SP_GUARD_UNDEAD,
  SP_GUARD_INORGANIC,
  SP_GUARD_NO_BLOOD,
  SP_GUARD_NO_HUNGER,
  SP_GUARD_HATES_HOLY,
  SP_GUARD_FIRE_IMMUNE,
  SP_GUARD_COLD_IMMUNE,
  SP_GUARD_SHOCK_IMMUNE,
  /* That a worn item lists. */
  SP_GUARD_MIND_GUARD,
  SP_GUARD_SEALED,
  SP_GUARD_VISOR,
  SP_GUARD_DUST_MASK,
  SP_GUARD_BURNS_SLIME,
  SP_GUARD_SLIPPERY,
  SP_GUARD_WIDE_BRIM,
  SP_GUARD_BLINDFOLD,
  /* That follow from what is worn. */
  SP_GUARD_HELM,
  SP_GUARD_HARD_HELM,
  SP_GUARD_ARTIFACT_HELM,
  SP_GUARD_CURSED_SLIPPERY,
  SP_GUARD_EYEWEAR,
  SP_GUARD_GLOVES,
  SP_GUARD_ARMOR,
  /* Of the whole character. */
  SP_GUARD_HELD,
  SP_GUARD_BARE_HANDS,
  SP_GUARD_INNATE_SPEED,
  SP_GUARD_IMPROVED_REFLECTION,
  SP_GUARD_ACTIVE_TELEPATHY,
} SpGuard;
#define SP_N_GUARDS (SP_GUARD_ACTIVE_TELEPATHY + 1)

typedef guint32 SpGuardSet;
G_STATIC_ASSERT(SP_N_GUARDS <= 32);

/* The properties and guards that you have, or that an attack asks for. All zeroes is none. */
typedef struct {
  SpPropertySet properties;
  /* Properties that come from gear. data/ writes them with "gear-" before them. */
  SpPropertySet of_gear;
  SpGuardSet words;
} SpGuards;

/* Adds the word, or the list of words, that a record has under @key. */
void sp_record_guards(JsonObject *record, const char *key, SpGuards *guards);

/* Whether @self has the guard. */
static inline bool
sp_guards_has(const SpGuards *self, SpGuard guard)
{
  return SP_HAS(self->words, guard);
}

/* Whether @self has all of @wanted. */
static inline bool
sp_guards_has_all(const SpGuards *self, const SpGuards *wanted)
{
  return (wanted->words & ~self->words) == 0 &&
         sp_properties_has_all(self->properties, wanted->properties) &&
         sp_properties_has_all(self->of_gear, wanted->of_gear);
}

/* Whether @self has any of @wanted. */
static inline bool
sp_guards_has_any(const SpGuards *self, const SpGuards *wanted)
{
  guint64 shared = self->words & wanted->words;

  for (guint i = 0; i < G_N_ELEMENTS(self->properties.words); i++)
    shared |= (self->properties.words[i] & wanted->properties.words[i]) |
              (self->of_gear.words[i] & wanted->of_gear.words[i]);
  return shared != 0;
}

/* Adds all of @other. */
static inline void
sp_guards_add(SpGuards *self, const SpGuards *other)
{
  self->properties = sp_properties_union(self->properties, other->properties);
  self->of_gear = sp_properties_union(self->of_gear, other->of_gear);
  self->words |= other->words;
}
