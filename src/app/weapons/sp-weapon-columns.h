/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-data-table.h"

/* Gives a table of SpWeaponRow its columns. */
void sp_weapon_columns_add(SpDataTable *table);
