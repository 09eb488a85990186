/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-shooting-row.h"

#include "app/forms/sp-form-columns.h"
#include "app/forms/sp-notes-button.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-widgets.h"
#include "base/sp-text.h"
#include "rules/explain/sp-shooting-notes.h"

#include <glib/gi18n.h>

/* The figures that stand under those of the forms. */
static const SpShotFigure SHARED[] = {
    SP_SHOT_FIGURE_TO_HIT, SP_SHOT_FIGURE_HIT_CHANCE,      SP_SHOT_FIGURE_DAMAGE_PER_HIT,
    SP_SHOT_FIGURE_SPEED,  SP_SHOT_FIGURE_ATTACKS_TO_KILL, SP_SHOT_FIGURE_DAMAGE_PER_TURN,
};

enum {
  N_CELLS = G_N_ELEMENTS(SHARED),
};

struct _SpShootingRow {
  GtkBox parent_instance;

  /* The one that was chosen last. */
  SpShotFigure figure;

  GtkListBox *list;
  GtkListBoxRow *row;
  GtkBox *lines;
  SpColumns *line;
  /* The column of each shared figure, and its cell; NULL if the table has no such column. */
  int columns[N_CELLS];
  GtkWidget *cells[N_CELLS];
  GtkWidget *title;
  GtkWidget *reach;
  GtkWidget *summary;
  GtkWidget *approach;
};

G_DEFINE_FINAL_TYPE(SpShootingRow, sp_shooting_row, GTK_TYPE_BOX)

static guint figure_chosen_signal;

static char *
format_cell(const SpReport *report, SpShotFigure figure)
{
  g_autofree char *value = sp_shot_figure_format(figure, report->shooting.values[figure]);

  if (!sp_shooting_has(&report->shooting, figure))
    return g_strdup("–");
  if (SP_HAS(SP_SHOT_FIGURES_OF_FIGHT, figure) && !report->options.fights)
    return g_strdup("…");
  return g_strconcat(SP_HAS(report->shooting.approximate, figure) ? "≈" : "", value, NULL);
}

static double
find_best_melee(const SpReport *report)
{
  double best = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    best = MAX(best, report->forms[form].values[SP_FIGURE_DAMAGE_PER_TURN]);
  return best;
}

static void
choose(SpShootingRow *self, SpShotFigure figure)
{
  g_signal_emit(self, figure_chosen_signal, 0, figure);
}

static void
row_selected_cb(SpShootingRow *self, GtkListBoxRow *row)
{
  if (row)
    choose(self, self->figure);
}

static void
pressed_cb(SpShootingRow *self, int presses G_GNUC_UNUSED, double x)
{
  const int column = sp_columns_find(self->line, x);

  for (int i = 0; i < N_CELLS; i++)
    if (self->cells[i] && self->columns[i] == column)
      choose(self, SHARED[i]);
}

static gboolean
key_pressed_cb(SpShootingRow *self, guint key)
{
  const bool mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  const int step = (key == GDK_KEY_Right) != mirrored ? 1 : -1;
  int from = step > 0 ? -1 : N_CELLS;

  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;
  for (int i = 0; i < N_CELLS; i++)
    from = SHARED[i] == self->figure ? i : from;
  for (int i = from + step; i >= 0 && i < N_CELLS; i += step) {
    if (self->cells[i] && sp_columns_shows(self->line, self->columns[i])) {
      choose(self, SHARED[i]);
      break;
    }
  }
  return GDK_EVENT_STOP;
}

/* Gives the last column that got a cell. */
static int
add_cells(SpShootingRow *self)
{
  int last = 0;

  for (int i = 0; i < N_CELLS; i++) {
    for (int column = 0; column < SP_N_FORM_COLUMNS; column++) {
      if (sp_form_columns[column].kind != SP_FORM_COLUMN_FIGURE ||
          sp_form_columns[column].figure != sp_shot_figure_model(SHARED[i]))
        continue;
      self->cells[i] = g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "name",
                                    sp_enum_id(SP_TYPE_SHOT_FIGURE, SHARED[i]), NULL);
      self->columns[i] = column;
      gtk_widget_add_css_class(self->cells[i], "figure");
      sp_columns_attach(self->line, self->cells[i], column, column);
      last = MAX(last, column);
    }
  }
  return last;
}

static void
sp_shooting_row_class_init(SpShootingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_css_name(widget_class, "formtable");
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-shooting-row.ui");
  gtk_widget_class_bind_template_child(widget_class, SpShootingRow, list);
  gtk_widget_class_bind_template_child(widget_class, SpShootingRow, row);
  gtk_widget_class_bind_template_child(widget_class, SpShootingRow, lines);
  gtk_widget_class_bind_template_child(widget_class, SpShootingRow, summary);
  gtk_widget_class_bind_template_child(widget_class, SpShootingRow, approach);
  gtk_widget_class_bind_template_callback(widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, pressed_cb);
  gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
  figure_chosen_signal = g_signal_new("figure-chosen", SP_TYPE_SHOOTING_ROW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sp_shooting_row_init(SpShootingRow *self)
{
  GtkWidget *name = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_init_template(GTK_WIDGET(self));
  self->figure = SP_SHOT_FIGURE_DAMAGE_PER_HIT;
  self->line = sp_form_columns_new_line();
  self->reach = g_object_new(GTK_TYPE_LABEL, "name", "reach", "xalign", 0.0, "margin-start", 12,
                             "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append(GTK_BOX(name), sp_form_swatch_new(SP_FORM_NONE));
  self->title = sp_label_new(NULL, NULL);
  gtk_box_append(GTK_BOX(name), self->title);
  sp_columns_attach(self->line, name, 0, 1);
  sp_columns_attach(self->line, self->reach, add_cells(self) + 1, SP_N_FORM_COLUMNS - 1);
  gtk_box_prepend(self->lines, GTK_WIDGET(self->line));
}

void
sp_shooting_row_update(SpShootingRow *self, const SpReport *report)
{
  const SpShooting *shooting = &report->shooting;

  gtk_widget_set_visible(GTK_WIDGET(self), shooting->fires);
  if (!shooting->fires)
    return;

  g_autofree char *reach = sp_shooting_describe_reach(shooting);
  g_autofree char *arms = sp_shooting_describe(&report->build, report->options.rules);
  g_autofree char *cost = sp_shooting_describe_cost(shooting, report->options.fights);
  g_autofree char *lead = sp_shooting_describe_lead(shooting, find_best_melee(report));
  g_autofree char *summary = lead ? g_strdup_printf(_("%s: %s. %s"), arms, lead, cost)
                                  : g_strdup_printf(_("%s. %s"), arms, cost);
  g_autofree char *title = g_strconcat(
      _("Shooting"),
      sp_omissions_aspects(report->omissions) & SP_ASPECT_SHOOTING ? SP_OMISSION_MARK : "", NULL);
  g_autofree char *approach = sp_shooting_describe_approach(&report->build, shooting);
  g_autoptr(GString) spoken = g_string_new(_("Shooting"));

  for (int i = 0; i < N_CELLS; i++) {
    g_autofree char *text = format_cell(report, SHARED[i]);

    if (self->cells[i])
      sp_label_update(self->cells[i], text);
    g_string_append_printf(spoken, ", %s %s", sp_shot_figure_name(SHARED[i]), text);
  }
  sp_text_capitalize(summary);
  sp_label_update(self->title, title);
  sp_label_update(self->reach, reach);
  sp_label_update(self->summary, summary);
  sp_label_update(self->approach, approach);
  g_string_append_printf(spoken, ". %s. %s %s", reach, summary, approach);
  sp_widget_set_label(self->row, spoken->str);
}

void
sp_shooting_row_choose(SpShootingRow *self, int figure)
{
  if (figure >= 0)
    self->figure = figure;
  g_signal_handlers_block_by_func(self->list, row_selected_cb, self);
  gtk_list_box_select_row(self->list, figure >= 0 ? self->row : NULL);
  g_signal_handlers_unblock_by_func(self->list, row_selected_cb, self);
  for (int i = 0; i < N_CELLS; i++)
    if (self->cells[i])
      sp_widget_set_class(self->cells[i], "explained", (int)SHARED[i] == figure);
}
