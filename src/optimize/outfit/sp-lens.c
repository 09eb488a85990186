/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-lens.h"

#include <string.h>

enum {
  N_WORDS = sizeof(SpInfluence) / sizeof(guint64),
};
G_STATIC_ASSERT(N_WORDS * sizeof(guint64) == sizeof(SpInfluence));

void
sp_range_widen(SpRange *self, const SpRange *other)
{
  for (int i = 0; i < SP_N_AMOUNTS; i++) {
    self->least.values[i] = MIN(self->least.values[i], other->least.values[i]);
    self->most.values[i] = MAX(self->most.values[i], other->most.values[i]);
  }
}

void
sp_lens_join(SpLens *self, const SpLens *other)
{
  for (gsize i = 0; i < sizeof *self; i++)
    ((guint8 *)self)[i] |= ((const guint8 *)other)[i];
}

void
sp_lens_split(const SpLens *self, const SpWorn *worn, SpInfluence *influence, SpAmounts *amounts)
{
  const gint16 *bonuses = worn->influence.bonuses;
  int *values = amounts->values;

  values[SP_AMOUNT_AC] = worn->cover.ac;
  values[SP_AMOUNT_DODGE] = self->mask.bonuses[SP_BONUS_DODGE] ? 0 : bonuses[SP_BONUS_DODGE];
  values[SP_AMOUNT_DAMAGE] = bonuses[SP_BONUS_DAMAGE];
  values[SP_AMOUNT_WEIGHT] = worn->influence.weight;
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    values[SP_AMOUNT_DR + part] = worn->cover.dr[part];
    values[SP_AMOUNT_LISTED_DR + part] = worn->listed_dr[part];
  }
  for (int i = 0; i < SP_N_AMOUNTS; i++)
    values[i] = SP_HAS(self->amounts, i) ? values[i] : 0;

  *influence = worn->influence;
  sp_influence_narrow(influence, &self->mask);
}

bool
sp_lens_prefers(const SpLens *self, const SpAmounts *amounts, const SpAmounts *other)
{
  for (int i = 0; i < SP_N_AMOUNTS; i++)
    if (amounts->values[i] < other->values[i] ||
        (amounts->values[i] > other->values[i] && SP_HAS(self->two_edged, i)))
      return false;
  return true;
}

void
sp_influence_narrow(SpInfluence *restrict self, const SpInfluence *restrict mask)
{
  SpAttributeShifts *shifts = &self->attributes;
  guint64 words[N_WORDS];
  guint64 kept[N_WORDS];

  memcpy(words, self, sizeof words);
  memcpy(kept, mask, sizeof kept);
  for (guint i = 0; i < N_WORDS; i++)
    words[i] &= kept[i];
  memcpy(self, words, sizeof words);
  /* An attribute that is fixed takes no notice of what is added to it. */
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    if (shifts->highest_set[attribute])
      shifts->add[attribute] = shifts->late_add[attribute] = 0;
}

guint
sp_influence_hash(gconstpointer self)
{
  guint64 words[N_WORDS];
  guint64 hash = 0;

  memcpy(words, self, sizeof words);
  for (guint i = 0; i < N_WORDS; i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return (guint)(hash >> 32);
}

gboolean
sp_influence_equal(gconstpointer self, gconstpointer other)
{
  return memcmp(self, other, sizeof(SpInfluence)) == 0;
}
