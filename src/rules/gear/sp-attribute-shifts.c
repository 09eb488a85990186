/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-attribute-shifts.h"

enum {
  /* Above this an orc's strength skips the percentiles. */
  PLAIN_STRENGTH_TOP = 18,
};

static void
add_to(gint16 *sum, int value)
{
  *sum = (gint16)(*sum + value);
}

static void
add_set(SpAttributeShifts *self, SpAttribute attribute, int value)
{
  guint8 *lowest = &self->lowest_set[attribute];

  if (value == 0)
    return;
  *lowest = *lowest ? MIN(*lowest, value) : value;
  self->highest_set[attribute] = MAX(self->highest_set[attribute], value);
}

void
sp_attribute_shifts_add(SpAttributeShifts *self, const SpEquipped *item, const SpScene *scene)
{
  SP_FOR_POWERS (power, item, SP_EFFECT_ATTRIBUTE, scene)
    add_to(&(power->late ? self->late_add : self->add)[power->attribute],
           sp_power_amount(power, item, 0));
  if (!item || !item->changes_attributes)
    return;

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    const SpAttributeChange *change = &item->attributes[attribute];
    const bool late = item->tags[SP_TAG_LATE_CHARISMA] && attribute == SP_ATTRIBUTE_CHA;

    add_to(&self->add[attribute], change->add);
    add_to(&(late ? self->late_add : self->add)[attribute],
           change->per_enchantment * item->enchantment);
    add_set(self, attribute, change->set);
  }
}

void
sp_attribute_shifts_add_offhand(SpAttributeShifts *self, const SpEquipped *item)
{
  if (!sp_equipped_has_tag(item, SP_TAG_SETS_FROM_OFFHAND))
    return;
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    add_set(self, attribute, item->record->attributes[attribute].set);
}

void
sp_attribute_shifts_merge(SpAttributeShifts *self, const SpAttributeShifts *other)
{
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    add_to(&self->add[attribute], other->add[attribute]);
    add_to(&self->late_add[attribute], other->late_add[attribute]);
    add_set(self, attribute, other->lowest_set[attribute]);
    add_set(self, attribute, other->highest_set[attribute]);
  }
}

int
sp_attribute_shifts_apply(const SpAttributeShifts *self, const SpCharacter *character,
                          SpAttribute attribute)
{
  /* Items that fix it high and low meet in the middle. */
  const int set = (self->lowest_set[attribute] + self->highest_set[attribute]) / 2;
  int value = character->attributes[attribute] + self->add[attribute];

  if (set > 0)
    return attribute == SP_ATTRIBUTE_STR ? sp_strength_from_plain(set) : set;
  if (attribute == SP_ATTRIBUTE_CHA && character->role->min_charisma)
    value = MAX(value, character->role->min_charisma);
  value += self->late_add[attribute];
  if (character->role->tags[SP_ROLE_TAG_ORC] && attribute <= SP_ATTRIBUTE_CON) {
    value += character->level / 3;
    if (attribute == SP_ATTRIBUTE_STR && value > PLAIN_STRENGTH_TOP)
      value = sp_strength_from_plain(value);
  }
  return CLAMP(value, SP_ATTRIBUTE_MIN,
               attribute == SP_ATTRIBUTE_STR ? SP_STRENGTH_INDEX_MAX : SP_ATTRIBUTE_MAX);
}
