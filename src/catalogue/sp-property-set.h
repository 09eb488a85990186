/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

/* A set of properties, passed by value. All zeroes is the empty set. */
typedef struct {
  guint64 words[2];
} SpPropertySet;

G_STATIC_ASSERT(SP_N_PROPERTIES <= 8 * sizeof(SpPropertySet));

/* Whether @property is a member. */
static inline bool
sp_properties_has(SpPropertySet self, SpProperty property)
{
  return (self.words[property / 64] >> property % 64 & 1) != 0;
}

/* Puts @property in. */
static inline void
sp_properties_add(SpPropertySet *self, SpProperty property)
{
  self->words[property / 64] |= G_GUINT64_CONSTANT(1) << property % 64;
}

/* Those that either has. */
static inline SpPropertySet
sp_properties_union(SpPropertySet self, SpPropertySet other)
{
  return (SpPropertySet){{self.words[0] | other.words[0], self.words[1] | other.words[1]}};
}

/* Those of @self that @other lacks. */
static inline SpPropertySet
sp_properties_minus(SpPropertySet self, SpPropertySet other)
{
  return (SpPropertySet){{self.words[0] & ~other.words[0], self.words[1] & ~other.words[1]}};
}

/* Those that both have. */
static inline SpPropertySet
sp_properties_common(SpPropertySet self, SpPropertySet other)
{
  return (SpPropertySet){{self.words[0] & other.words[0], self.words[1] & other.words[1]}};
}

/* Takes @property out. */
static inline void
sp_properties_remove(SpPropertySet *self, SpProperty property)
{
  self->words[property / 64] &= ~(G_GUINT64_CONSTANT(1) << property % 64);
}

/* Whether it has no members. */
static inline bool
sp_properties_are_empty(SpPropertySet self)
{
  return (self.words[0] | self.words[1]) == 0;
}

/* The first member that is not before @from, or SP_N_PROPERTIES. */
static inline SpProperty
sp_properties_next(SpPropertySet self, unsigned from)
{
  for (; from < SP_N_PROPERTIES; from = (from / 64 + 1) * 64) {
    const guint64 rest = self.words[from / 64] >> from % 64;

    if (rest != 0)
      return (SpProperty)(from + __builtin_ctzll(rest));
  }
  return SP_N_PROPERTIES;
}

/* Declares @property and runs a loop over the members of @set. */
#define SP_FOR_PROPERTIES(property, set)                                                           \
  for (SpProperty property = sp_properties_next((set), 0); (property) < SP_N_PROPERTIES;           \
       (property) = sp_properties_next((set), (property) + 1))

/* Whether @self has every one of @wanted. */
static inline bool
sp_properties_has_all(SpPropertySet self, SpPropertySet wanted)
{
  return sp_properties_are_empty(sp_properties_minus(wanted, self));
}

/* Those of @wanted that one who has @self goes without. Being very fast takes the place of being
 * fast. */
static inline SpPropertySet
sp_properties_lacking(SpPropertySet self, SpPropertySet wanted)
{
  if (sp_properties_has(self, SP_PROPERTY_VERY_FAST))
    sp_properties_add(&self, SP_PROPERTY_FAST);
  return sp_properties_minus(wanted, self);
}
