/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

/* A set of properties, passed by value. All zeroes is the empty set. */
typedef struct {
  guint64 words[2];
} SpPropertySet;

G_STATIC_ASSERT(SP_N_PROPERTIES <= 8 * sizeof(SpPropertySet));

static inline bool
sp_properties_has(SpPropertySet self, SpProperty property)
{
  return (self.words[property / 64] >> property % 64 & 1) != 0;
}

static inline void
sp_properties_add(SpPropertySet *self, SpProperty property)
{
  self->words[property / 64] |= G_GUINT64_CONSTANT(1) << property % 64;
}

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

/* Whether @self has every one of @wanted. */
static inline bool
sp_properties_has_all(SpPropertySet self, SpPropertySet wanted)
{
  const SpPropertySet lacking = sp_properties_minus(wanted, self);

  return (lacking.words[0] | lacking.words[1]) == 0;
}
