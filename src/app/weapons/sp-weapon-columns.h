/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-weapon-table.h"

#include <gtk/gtk.h>

/* One row of the weapon table, as an item of a list. */
#define SP_TYPE_WEAPON_ENTRY (sp_weapon_entry_get_type())
G_DECLARE_FINAL_TYPE(SpWeaponEntry, sp_weapon_entry, SP, WEAPON_ENTRY, GObject)

/* It keeps @rows, an array of SpWeaponRow, alive. */
SpWeaponEntry *sp_weapon_entry_new(GArray *rows, guint index);

/* The entry owns it. */
const SpWeaponRow *sp_weapon_entry_get_row(SpWeaponEntry *self);

/* Gives a view of such entries its columns, sorted by damage. */
void sp_weapon_columns_add(GtkColumnView *view);
