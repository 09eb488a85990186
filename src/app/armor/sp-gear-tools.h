/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-gear-list.h"

#include <gtk/gtk.h>

/* The controls that choose which items a table lists, the same on Armor and Weapons.
 *
 * Signals:
 *   changed */
#define SP_TYPE_GEAR_TOOLS (sp_gear_tools_get_type())
G_DECLARE_FINAL_TYPE(SpGearTools, sp_gear_tools, SP, GEAR_TOOLS, GtkBox)

/* What they are set to, with no material and no owner. */
SpGearChoice sp_gear_tools_read(SpGearTools *self);

/* Emits "changed". */
void sp_gear_tools_set_scope(SpGearTools *self, SpGearScope scope);

/* Until the player sets another, the enchantment keeps to that of @item, so that the rows compare
 * with the build. Emits nothing. */
void sp_gear_tools_follow(SpGearTools *self, const SpItem *item);
