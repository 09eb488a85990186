/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/gear/sp-equipped.h"

/* What a build's launchers fire, and what it throws. */

/* Whether there is an item and it is a launcher. */
static inline bool
sp_item_is_launcher(const SpItem *item)
{
  return sp_item_type_is_launcher(item->type);
}

/* The mode that @launcher is in, or SP_FIRE_MODE_DEFAULT if it has none. */
SpFireMode sp_launcher_mode(const SpItem *launcher);

/* The missile that @launcher makes for itself: its load, if it can have that one. NULL for a
 * launcher that takes ammunition or fires rays. */
const SpItemType *sp_launcher_makes(const SpItem *launcher);

/* A missile of @type as @launcher makes it: with its enchantment, blessing and size. */
SpItem sp_launcher_make_missile(const SpEquipped *launcher, const SpItemType *type);

/* The quivered item with its size filled in, or no item. */
SpItem sp_loadout_ammo(const SpBuild *build);

/* Whether @slot holds a launcher that has something to fire. */
bool sp_loadout_fires(const SpBuild *build, SpSlot slot);

/* The slot of what @hand holds when the build shoots. */
SpSlot sp_loadout_slot(const SpBuild *build, SpSlot hand);

/* Whether @type would be of use in the quiver: what the build shoots with fires it, or nothing in
 * those hands is a launcher and it can be thrown. */
bool sp_loadout_suits(const SpBuild *build, const SpItemType *type);

/* Whether what the build holds in @hand counts in melee. A launcher or ammunition does not, but for
 * a gun in the off hand that can fire. */
bool sp_loadout_fights(const SpBuild *build, SpSlot hand);

/* What @distance adds to the accuracy of a shot with @arm, which is its launcher or what is thrown.
 */
static inline int
sp_distance_accuracy(const SpEquipped *arm, int distance)
{
  return arm->record->ranged.sniper ? distance - 3 : 3 - distance;
}
