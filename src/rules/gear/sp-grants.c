/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-grants.h"

SpPropertySet
sp_grant_in_use(const SpEquipped *item, const SpCharacter *character)
{
  const SpItemType *record = item->record;

  if (record->male_only && character->gender != SP_GENDER_MALE)
    return sp_grant_when_idle(record);
  return sp_properties_with_implied(
      sp_properties_union(item->properties, record->carried_properties));
}

SpPropertySet
sp_grant_when_idle(const SpItemType *type)
{
  return sp_properties_with_implied(type->carried_properties);
}

const SpBreath *
sp_breath_of(const SpCharacter *character)
{
  return character->role->breaths[0] ? sp_character_breath(character) : NULL;
}

SpPropertySet
sp_grant_of_breath(const SpCharacter *character)
{
  const SpBreath *breath = sp_breath_of(character);
  SpPropertySet properties = {0};

  for (SpProperty property = 0; breath && property < SP_N_PROPERTIES; property++)
    if (breath->properties_at[property] > 0 && breath->properties_at[property] <= character->level)
      sp_properties_add(&properties, property);
  return properties;
}

SpPropertySet
sp_properties_with_implied(SpPropertySet properties)
{
  SpPropertySet all = properties;

  SP_FOR_PROPERTIES (property, properties)
    all = sp_properties_union(all, sp_property_info(property)->implies);
  return all;
}

const SpItem *
sp_build_next_idle(const SpBuild *build, guint *place)
{
  static const SpSlot slots[] = {SP_SLOT_OFFHAND, SP_SLOT_RANGED_WEAPON, SP_SLOT_RANGED_OFFHAND};

  while (*place < G_N_ELEMENTS(slots) + build->carried.length) {
    const guint i = (*place)++;
    const SpItem *item = i < G_N_ELEMENTS(slots) ? &build->gear[slots[i]]
                                                 : &build->carried.items[i - G_N_ELEMENTS(slots)];

    if (item->type)
      return item;
  }
  return NULL;
}
