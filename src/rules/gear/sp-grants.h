/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/gear/sp-equipped.h"

/* The sources of a character's properties. SpHero joins them. */

/* What an item confers when it is worn or in the main hand, and in any other place. Both have what
 * their properties imply. */
SpPropertySet sp_grant_in_use(const SpEquipped *item, const SpCharacter *character);
SpPropertySet sp_grant_when_idle(const SpItemType *type);

/* The character's breath, or NULL for a race that has none. */
const SpBreath *sp_breath_of(const SpCharacter *character);

/* What its breath gives at its level. */
SpPropertySet sp_grant_of_breath(const SpCharacter *character);

/* @properties, and all that they imply. */
SpPropertySet sp_properties_with_implied(SpPropertySet properties);

/* The record of a property. */
static inline const SpPropertyInfo *
sp_property_info(SpProperty property)
{
  return sp_catalogue_record(SP_CATALOGUE_PROPERTIES, (int)property);
}

/* The items that a build carries without using them, one after another: the off hand, the ranged
 * weapons and the pack. @place starts at 0. NULL after the last. */
const SpItem *sp_build_next_idle(const SpBuild *build, guint *place);
