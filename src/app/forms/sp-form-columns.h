/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/forms/sp-columns.h"
#include "rules/sp-omissions.h"

/* The columns of the table of forms. */

typedef enum {
  SP_FORM_COLUMN_NAME,
  SP_FORM_COLUMN_RANK,
  SP_FORM_COLUMN_FIGURE,
  /* It draws the figure that ranks the forms, which stands just before it. */
  SP_FORM_COLUMN_BAR,
} SpFormColumnKind;

typedef struct {
  SpFormColumnKind kind;
  SpColumn layout;
  /* For a figure or the bar. */
  SpFigure figure;
  /* Untranslated, or NULL. A group runs until the next one starts. */
  const char *heading;
  const char *starts_group;
} SpFormColumn;

#define SP_N_FORM_COLUMNS 16
extern const SpFormColumn sp_form_columns[];

/* An empty line with these columns. */
SpColumns *sp_form_columns_new_line(void);

/* Adds the groups' names and the headings to @box, a line each. */
void sp_form_columns_add_headings(GtkBox *box);

/* Marks the headings in @box whose figures @omissions can move. */
void sp_form_columns_mark_headings(GtkBox *box, const SpOmissions *omissions);
