/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-form-columns.h"

#include "app/forms/sp-notes-button.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

#define FIGURE SP_FORM_COLUMN_FIGURE

/* Tier 0 fits a window of 600 px, and tier 2 the page beside the sheet at 1366 px. */
const SpFormColumn sp_form_columns[] = {
    {SP_FORM_COLUMN_NAME, {60, 0}},
    {SP_FORM_COLUMN_RANK, {42, 1}},
    {FIGURE, {36, 0}, SP_FIGURE_TO_HIT, N_("To-hit"), N_("Your attack")},
    {FIGURE, {42, 1}, SP_FIGURE_HIT_CHANCE, N_("Hit\nchance")},
    {FIGURE, {46, 2}, SP_FIGURE_DAMAGE_PER_HIT, N_("Damage\nper hit")},
    {FIGURE, {38, 3}, SP_FIGURE_SPEED, N_("Speed")},
    {FIGURE, {46, 3}, SP_FIGURE_ATTACKS_TO_KILL, N_("Attacks\nto kill")},
    {FIGURE, {47, 0}, SP_FIGURE_DAMAGE_PER_TURN, N_("Damage\nper turn")},
    {FIGURE, {32, 0}, SP_FIGURE_AC, N_("AC"), N_("Your defence")},
    {FIGURE, {48, 1}, SP_FIGURE_ENEMY_HIT_CHANCE, N_("Chance\nto be hit")},
    {FIGURE, {44, 0}, SP_FIGURE_COUNTER_CHANCE, N_("Counter\nchance")},
    {FIGURE, {45, 0}, SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN, N_("Taken\nper turn")},
    {FIGURE, {48, 0}, SP_FIGURE_WIN_CHANCE, N_("Chance\nto win"), N_("The fight")},
    {SP_FORM_COLUMN_BAR, {28, 0}, SP_FIGURE_WIN_CHANCE},
    {FIGURE, {38, 0}, SP_FIGURE_HP_LOST, N_("HP\nlost")},
    {FIGURE, {38, 2}, SP_FIGURE_DUEL_TURNS, N_("Turns")},
};
G_STATIC_ASSERT(G_N_ELEMENTS(sp_form_columns) == SP_N_FORM_COLUMNS);

SpColumns *
sp_form_columns_new_line(void)
{
  SpColumn layouts[SP_N_FORM_COLUMNS];

  for (int i = 0; i < SP_N_FORM_COLUMNS; i++)
    layouts[i] = sp_form_columns[i].layout;
  return sp_columns_new(layouts, SP_N_FORM_COLUMNS);
}

static SpColumns *
add_line(GtkBox *box, const char *css_class)
{
  SpColumns *line = sp_form_columns_new_line();

  gtk_widget_add_css_class(GTK_WIDGET(line), css_class);
  gtk_box_append(box, GTK_WIDGET(line));
  return line;
}

static int
find_group_end(int column)
{
  while (column + 1 < SP_N_FORM_COLUMNS && !sp_form_columns[column + 1].starts_group)
    column++;
  return column;
}

static GtkWidget *
make_heading(const SpFormColumn *column)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(column->heading), "xalign", 1.0,
                                  "yalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);

  sp_widget_set_tooltip(label, sp_figure_description(column->figure));
  return label;
}

void
sp_form_columns_add_headings(GtkBox *box)
{
  SpColumns *groups = add_line(box, "groups");
  SpColumns *headings = add_line(box, "headings");

  for (int i = 0; i < SP_N_FORM_COLUMNS; i++) {
    const SpFormColumn *column = &sp_form_columns[i];

    if (column->starts_group)
      sp_columns_attach(groups, gtk_label_new(_(column->starts_group)), i, find_group_end(i));
    if (column->heading)
      sp_columns_attach(headings, make_heading(column), i, i);
  }
}

void
sp_form_columns_mark_headings(GtkBox *box, const SpOmissions *omissions)
{
  GtkWidget *label = gtk_widget_get_first_child(gtk_widget_get_last_child(GTK_WIDGET(box)));

  for (const SpFormColumn *column = sp_form_columns; column < sp_form_columns + SP_N_FORM_COLUMNS;
       column++) {
    g_autofree char *text = NULL;

    if (!column->heading)
      continue;
    text = g_strconcat(_(column->heading),
                       sp_omissions_move(omissions, column->figure) ? SP_OMISSION_MARK : "", NULL);
    sp_label_update(label, text);
    label = gtk_widget_get_next_sibling(label);
  }
}
