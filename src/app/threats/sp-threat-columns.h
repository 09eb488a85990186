/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-data-table.h"
#include "plan/sp-threats.h"

/* A row of the table of threats. */
typedef struct {
  SpThreat threat;
  /* Its place with the most dangerous first, which settles ties. */
  guint rank;
  /* Sentences on what to wear, or NULL. */
  char *advice;
} SpThreatRow;

/* Gives @table the columns for rows of SpThreatRow, and their first order. */
void sp_threat_columns_add(SpDataTable *table, SpAmong among);

/* A character who can learn no form has no use for the columns that name one. */
void sp_threat_columns_show_forms(SpDataTable *table, SpAmong among, bool has_forms);
