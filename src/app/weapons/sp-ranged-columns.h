/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-data-table.h"
#include "plan/sp-ranged-table.h"

/* Gives a table of SpRangedRow its columns. */
void sp_ranged_columns_add(SpDataTable *table);
