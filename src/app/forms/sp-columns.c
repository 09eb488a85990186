/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-columns.h"

#include "app/widgets/sp-widgets.h"

enum {
  GAP = 6,
};

typedef struct {
  GtkWidget *widget;
  /* The sum of the shares before it, and with it. */
  int start;
  int end;
} Cell;

struct _SpColumns {
  GtkWidget parent_instance;

  GArray *cells;
  int total;
};

G_DEFINE_FINAL_TYPE(SpColumns, sp_columns, GTK_TYPE_WIDGET)

static bool
is_mirrored(SpColumns *self)
{
  return gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
}

static void
sp_columns_measure(GtkWidget *widget, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                   int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  int height = 0;

  for (GtkWidget *child = gtk_widget_get_first_child(widget);
       child && orientation == GTK_ORIENTATION_VERTICAL;
       child = gtk_widget_get_next_sibling(child)) {
    int own;

    gtk_widget_measure(child, orientation, -1, NULL, &own, NULL, NULL);
    height = MAX(height, own);
  }
  *minimum = *natural = height;
  *minimum_baseline = *natural_baseline = -1;
}

static void
sp_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
  SpColumns *self = SP_COLUMNS(widget);
  int used = 0;

  for (guint i = 0; i < self->cells->len; i++) {
    const Cell *cell = &g_array_index(self->cells, Cell, i);
    int start = width * cell->start / self->total;
    int end = width * cell->end / self->total;
    int minimum;
    int natural;

    gtk_widget_measure(cell->widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL,
                       NULL);
    if (cell->start == cell->end) {
      start = used + GAP;
      gtk_widget_set_child_visible(cell->widget, start + natural <= end);
    }
    start = MIN(start, end - minimum);
    used = start + natural;
    gtk_widget_size_allocate(
        cell->widget,
        &(GtkAllocation){is_mirrored(self) ? width - end : start, 0, end - start, height}, -1);
  }
}

static void
sp_columns_dispose(GObject *object)
{
  sp_widget_remove_children(GTK_WIDGET(object));
  g_clear_pointer(&SP_COLUMNS(object)->cells, g_array_unref);

  G_OBJECT_CLASS(sp_columns_parent_class)->dispose(object);
}

static void
sp_columns_class_init(SpColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_columns_dispose;
  widget_class->measure = sp_columns_measure;
  widget_class->size_allocate = sp_columns_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_columns_init(SpColumns *self)
{
  self->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
}

SpColumns *
sp_columns_new(void)
{
  return g_object_new(SP_TYPE_COLUMNS, NULL);
}

void
sp_columns_append(SpColumns *self, GtkWidget *cell, int share)
{
  g_array_append_vals(self->cells, &(Cell){cell, self->total, self->total + share}, 1);
  self->total += share;
  gtk_widget_set_parent(cell, GTK_WIDGET(self));
}

GtkWidget *
sp_columns_cell_at(SpColumns *self, double x)
{
  double fraction = x / gtk_widget_get_width(GTK_WIDGET(self));
  double place = (is_mirrored(self) ? 1 - fraction : fraction) * self->total;

  for (guint i = 0; i < self->cells->len; i++)
    if (place < g_array_index(self->cells, Cell, i).end)
      return g_array_index(self->cells, Cell, i).widget;
  return NULL;
}
