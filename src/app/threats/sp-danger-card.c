/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-danger-card.h"

#include "app/widgets/sp-widgets.h"

typedef struct {
  GtkWidget *box;
  GtkWidget *title;
  GtkWidget *cells[SP_DANGER_CELLS];
  GtkWidget *note;
} Row;

struct _SpDangerCard {
  GtkBox parent_instance;

  /* Its note is the whole card's, and stands last. */
  Row heading;
  /* Of Row. They are kept from one update to the next. */
  GArray *rows;
};

G_DEFINE_FINAL_TYPE(SpDangerCard, sp_danger_card, GTK_TYPE_BOX)

static Row
row_new(const char *title_class, const char *cell_class)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  Row row = {gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), sp_paragraph_new(NULL, title_class),
             .note = sp_paragraph_new(NULL, "note")};

  gtk_widget_set_hexpand(row.title, TRUE);
  gtk_widget_set_valign(row.title, GTK_ALIGN_START);
  gtk_box_append(GTK_BOX(line), row.title);
  for (int i = 0; i < SP_DANGER_CELLS; i++) {
    row.cells[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(row.cells[i], "cell");
    gtk_widget_add_css_class(row.cells[i], cell_class);
    gtk_box_append(GTK_BOX(line), row.cells[i]);
  }
  gtk_box_append(GTK_BOX(row.box), line);
  return row;
}

static void
add_row(SpDangerCard *self)
{
  const Row row = row_new("title-of-line", "numeric");

  gtk_box_append(GTK_BOX(row.box), row.note);
  gtk_widget_add_css_class(row.box, "line");
  gtk_box_insert_child_after(GTK_BOX(self), row.box,
                             gtk_widget_get_prev_sibling(self->heading.note));
  g_array_append_val(self->rows, row);
}

static void
fill_row(const Row *row, const SpDangerLine *line, const SpDangerTable *table)
{
  sp_label_update(row->title, line->title);
  for (int i = 0; i < SP_DANGER_CELLS; i++)
    sp_label_update(row->cells[i], line->cells[i]       ? line->cells[i]
                                   : table->headings[i] ? " "
                                                        : NULL);
  sp_label_update(row->note, line->note);
  sp_widget_set_tooltip(row->box, line->terms);
}

static void
sp_danger_card_finalize(GObject *object)
{
  g_array_unref(SP_DANGER_CARD(object)->rows);

  G_OBJECT_CLASS(sp_danger_card_parent_class)->finalize(object);
}

static void
sp_danger_card_class_init(SpDangerCardClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_danger_card_finalize;
}

static void
sp_danger_card_init(SpDangerCard *self)
{
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  self->heading = row_new("heading", "column-heading");
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "panel");
  gtk_box_append(GTK_BOX(self), self->heading.box);
  gtk_box_append(GTK_BOX(self), self->heading.note);
}

void
sp_danger_card_show(SpDangerCard *self, const SpDangerTable *table)
{
  g_return_if_fail(SP_IS_DANGER_CARD(self) && table != NULL);

  const guint length = table->lines->len;

  gtk_widget_set_visible(GTK_WIDGET(self), length > 0 || table->note);
  sp_label_update(self->heading.title, table->title);
  sp_label_update(self->heading.note, table->note);
  for (int i = 0; i < SP_DANGER_CELLS; i++)
    sp_label_update(self->heading.cells[i], length > 0 ? table->headings[i] : NULL);
  while (self->rows->len < length)
    add_row(self);
  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = &g_array_index(self->rows, Row, i);

    gtk_widget_set_visible(row->box, i < length);
    if (i < length)
      fill_row(row, &g_array_index(table->lines, SpDangerLine, i), table);
  }
}
