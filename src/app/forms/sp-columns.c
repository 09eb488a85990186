/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-columns.h"

#include "app/widgets/sp-widgets.h"

enum {
  COLUMNS_MAX = 24,
  TIERS = 4,
};

typedef struct {
  GtkWidget *widget;
  int first;
  int last;
} Cell;

struct _SpColumns {
  GtkWidget parent_instance;

  SpColumn columns[COLUMNS_MAX];
  int n_columns;
  /* Where each column starts, from the start of the line; and where the last one ends. */
  int edges[COLUMNS_MAX + 1];
  GArray *cells;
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

static int
add_shares(SpColumns *self, int n_columns, int tier)
{
  int total = 0;

  for (int i = 0; i < n_columns; i++)
    total += self->columns[i].tier <= tier ? self->columns[i].share : 0;
  return total;
}

static double
measure_em(GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(widget));

  /* GTK gives every widget's font an absolute size. */
  return pango_units_to_double(pango_font_description_get_size(font));
}

static void
place_edges(SpColumns *self, int width)
{
  const double room = 10 * width / measure_em(GTK_WIDGET(self));
  int tier = 0;

  while (tier + 1 < TIERS && add_shares(self, self->n_columns, tier + 1) <= room)
    tier++;
  for (int i = 1; i <= self->n_columns; i++)
    self->edges[i] =
        width * add_shares(self, i, tier) / MAX(1, add_shares(self, self->n_columns, tier));
}

static void
sp_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
  SpColumns *self = SP_COLUMNS(widget);

  place_edges(self, width);
  for (guint i = 0; i < self->cells->len; i++) {
    const Cell *cell = &g_array_index(self->cells, Cell, i);
    int start = self->edges[cell->first];
    int end = self->edges[cell->last + 1];
    int minimum;

    gtk_widget_set_child_visible(cell->widget, start < end);
    if (start == end)
      continue;
    gtk_widget_measure(cell->widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    start = MIN(start, end - minimum);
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
sp_columns_new(const SpColumn *columns, int n_columns)
{
  SpColumns *self;

  g_return_val_if_fail(n_columns > 0 && n_columns <= COLUMNS_MAX, NULL);

  self = g_object_new(SP_TYPE_COLUMNS, NULL);
  memcpy(self->columns, columns, sizeof *columns * (gsize)n_columns);
  self->n_columns = n_columns;
  return self;
}

void
sp_columns_attach(SpColumns *self, GtkWidget *cell, int first, int last)
{
  g_return_if_fail(first >= 0 && first <= last && last < self->n_columns);

  g_array_append_vals(self->cells, &(Cell){cell, first, last}, 1);
  gtk_widget_set_parent(cell, GTK_WIDGET(self));
}

int
sp_columns_find(SpColumns *self, double x)
{
  double place = is_mirrored(self) ? gtk_widget_get_width(GTK_WIDGET(self)) - x : x;

  for (int i = 0; i < self->n_columns; i++)
    if (place < self->edges[i + 1])
      return i;
  return -1;
}

bool
sp_columns_shows(SpColumns *self, int column)
{
  return self->edges[column] < self->edges[column + 1];
}
