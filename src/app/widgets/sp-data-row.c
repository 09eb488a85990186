/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-data-row.h"

#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpDataRow {
  GtkWidget parent_instance;

  const SpDataColumns *columns;
  gconstpointer row;
  const char *style;
  /* One for each column, or NULL while it shows nothing. */
  GStrv cells;
};

G_DEFINE_FINAL_TYPE(SpDataRow, sp_data_row, GTK_TYPE_WIDGET)

static void
draw_cell(SpDataRow *self, GtkSnapshot *snapshot, guint column, const GdkRGBA *color)
{
  const bool is_figure = self->columns->specs[column].measure != NULL;
  const bool mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  const int room = self->columns->widths[column] - 2 * SP_DATA_CELL_PADDING;
  const bool is_bold = gtk_widget_has_css_class(GTK_WIDGET(self), "strong");
  PangoLayout *layout = sp_text_cache_shape(self->columns->texts, self->cells[column],
                                            is_bold ? SP_TEXT_BOLD : SP_TEXT_PLAIN, room);
  PangoRectangle extents;
  int x = self->columns->lefts[column] + SP_DATA_CELL_PADDING;

  pango_layout_get_pixel_extents(layout, NULL, &extents);
  x += (is_figure != mirrored ? room - extents.width : 0) - extents.x;
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)x, 0));
  gtk_snapshot_append_layout(snapshot, layout, color);
  gtk_snapshot_restore(snapshot);
}

static void
sp_data_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpDataRow *self = SP_DATA_ROW(widget);
  GdkRGBA color;

  if (!self->cells)
    return;
  sp_compat_get_color(widget, &color);
  for (guint i = 0; i < self->columns->count; i++)
    if (self->columns->widths[i] > 0 && *self->cells[i])
      draw_cell(self, snapshot, i, &color);
}

static void
sp_data_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                    int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? SP_DATA_ROW(widget)->columns->line_height : 0;
  *minimum_baseline = *natural_baseline = -1;
}

static gboolean
sp_data_row_query_tooltip(GtkWidget *widget, int x, int y G_GNUC_UNUSED,
                          gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip)
{
  SpDataRow *self = SP_DATA_ROW(widget);
  const SpDataColumns *columns = self->columns;

  for (guint i = 0; self->row && i < columns->count; i++) {
    const SpDataColumn *column = &columns->specs[i];
    const GdkRectangle cell = {columns->lefts[i], 0, columns->widths[i],
                               gtk_widget_get_height(widget)};
    g_autofree char *text = NULL;

    if (x < cell.x || x >= cell.x + cell.width || (column->measure && !column->tooltip))
      continue;
    text = (column->tooltip ? column->tooltip : column->format)(self->row);
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &cell);
    return *text != '\0';
  }
  return FALSE;
}

static void
sp_data_row_finalize(GObject *object)
{
  g_strfreev(SP_DATA_ROW(object)->cells);

  G_OBJECT_CLASS(sp_data_row_parent_class)->finalize(object);
}

static void
sp_data_row_class_init(SpDataRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_data_row_finalize;
  widget_class->snapshot = sp_data_row_snapshot;
  widget_class->measure = sp_data_row_measure;
  widget_class->query_tooltip = sp_data_row_query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "cells");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sp_data_row_init(SpDataRow *self)
{
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

GtkWidget *
sp_data_row_new(const SpDataColumns *columns)
{
  SpDataRow *self = g_object_new(SP_TYPE_DATA_ROW, NULL);

  self->columns = columns;
  return GTK_WIDGET(self);
}

static GStrv
format_cells(const SpDataColumns *columns, gconstpointer row)
{
  GStrv cells = g_new0(char *, columns->count + 1);

  for (guint i = 0; i < columns->count; i++)
    cells[i] = columns->left_out >> i & 1 ? g_strdup("") : columns->specs[i].format(row);
  return cells;
}

/* The list's own row has the focus, so it is named too. */
static void
update_label(SpDataRow *self)
{
  g_autoptr(GString) label = g_string_new(NULL);
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));

  for (guint i = 0; self->cells && i < self->columns->count; i++) {
    g_autofree char *title = g_strdelimit(g_strdup(_(self->columns->specs[i].title)), "\n", ' ');

    if (*self->cells[i])
      g_string_append_printf(label, "%s: %s\n", title, self->cells[i]);
  }
  sp_widget_set_label(self, label->str);
  if (parent)
    sp_widget_set_label(parent, label->str);
}

void
sp_data_row_show(SpDataRow *self, gconstpointer row, const char *style)
{
  g_auto(GStrv) old = self->cells;

  self->row = row;
  self->cells = row ? format_cells(self->columns, row) : NULL;
  if (row && style != self->style) {
    if (self->style)
      gtk_widget_remove_css_class(GTK_WIDGET(self), self->style);
    if (style)
      gtk_widget_add_css_class(GTK_WIDGET(self), style);
    self->style = style;
    gtk_widget_queue_draw(GTK_WIDGET(self));
  }
  if (old && self->cells ? g_strv_equal((const char **)old, (const char **)self->cells)
                         : old == self->cells)
    return;
  update_label(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
