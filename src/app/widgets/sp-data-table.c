/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-data-table.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  COLUMNS_MAX = 16,
};

/* One position of the table. It stays where it is, and sorting changes its row. */
G_DECLARE_FINAL_TYPE(SpDataPlace, sp_data_place, SP, DATA_PLACE, GObject)

struct _SpDataPlace {
  GObject parent_instance;

  gconstpointer row;
};

G_DEFINE_FINAL_TYPE(SpDataPlace, sp_data_place, G_TYPE_OBJECT)

struct _SpDataTable {
  AdwBin parent_instance;

  GtkColumnView *view;
  GListStore *places;
  SpRowStyleFunc style;
  /* Of GtkListItem, the cells that have a place; each maps to its SpDataColumn. */
  GHashTable *cells;
  /* Cells out of view still have the text of earlier rows. */
  bool is_behind;

  const SpDataColumn *columns;
  guint n_columns;
  guint32 left_out;
  /* The least width of each column, in pixels. They are 0 until the first layout. */
  int widths[COLUMNS_MAX];
  guint fit_source;
};

G_DEFINE_FINAL_TYPE(SpDataTable, sp_data_table, ADW_TYPE_BIN)

static guint row_activated_signal;

static const char column_key[] = "sp-column";

static gconstpointer
row_of(GtkListItem *cell)
{
  return SP_DATA_PLACE(gtk_list_item_get_item(cell))->row;
}

static void
fill_cell(SpDataTable *self, GtkListItem *cell, const SpDataColumn *column)
{
  GtkWidget *widget = gtk_list_item_get_child(cell);
  const char *style = self->style ? self->style(row_of(cell)) : NULL;
  const char *old_style = g_object_get_data(G_OBJECT(widget), "sp-style");
  g_autofree char *text = column->format(row_of(cell));

  gtk_inscription_set_text(GTK_INSCRIPTION(widget), text);
  if (style == old_style)
    return;
  if (old_style)
    gtk_widget_remove_css_class(widget, old_style);
  if (style)
    gtk_widget_add_css_class(widget, style);
  g_object_set_data(G_OBJECT(widget), "sp-style", (gpointer)style);
}

/* GTK keeps cells for some two hundred rows, of which a few dozen show. */
static void
fill_cells(SpDataTable *self, bool only_in_view)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
  const double rows_a_pixel = g_list_model_get_n_items(G_LIST_MODEL(self->places)) /
                              MAX(1, gtk_adjustment_get_upper(scroll));
  const double top = floor(gtk_adjustment_get_value(scroll) * rows_a_pixel);
  const double bottom = top + ceil(gtk_adjustment_get_page_size(scroll) * rows_a_pixel);
  GHashTableIter cells;
  gpointer cell;
  gpointer column;

  g_hash_table_iter_init(&cells, self->cells);
  while (g_hash_table_iter_next(&cells, &cell, &column)) {
    const guint position = gtk_list_item_get_position(cell);

    if (!only_in_view || (position >= top && position <= bottom))
      fill_cell(self, cell, column);
  }
  self->is_behind = only_in_view;
}

static void
scrolled_cb(SpDataTable *self)
{
  if (self->is_behind)
    fill_cells(self, false);
}

static int
compare_in_column(gconstpointer first, gconstpointer second, gpointer data)
{
  const SpDataColumn *column = data;
  gconstpointer rows[] = {((const SpDataPlace *)first)->row, ((const SpDataPlace *)second)->row};
  g_auto(GStrv) keys = NULL;

  if (column->measure) {
    const double lead = column->measure(rows[0]) - column->measure(rows[1]);

    return (lead > 1e-9) - (lead < -1e-9);
  }
  keys = g_new0(char *, G_N_ELEMENTS(rows) + 1);
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *text = column->format(rows[i]);
    g_autofree char *folded = g_utf8_casefold(text, -1);

    /* It puts 1d8 before 1d10. */
    keys[i] = g_utf8_collate_key_for_filename(folded, -1);
  }
  return gtk_ordering_from_cmpfunc(strcmp(keys[0], keys[1]));
}

static int
compare_places(gconstpointer first, gconstpointer second, gpointer sorter)
{
  return gtk_sorter_compare(sorter, *(gpointer const *)first, *(gpointer const *)second);
}

static void
sort_rows(SpDataTable *self)
{
  const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->places));
  g_autoptr(GPtrArray) places = g_ptr_array_new_full(count, g_object_unref);
  g_autoptr(GPtrArray) sorted = NULL;

  for (guint i = 0; i < count; i++)
    g_ptr_array_add(places, g_list_model_get_item(G_LIST_MODEL(self->places), i));
  sorted = g_ptr_array_new();
  g_ptr_array_extend(sorted, places, NULL, NULL);
  g_ptr_array_sort_with_data(sorted, compare_places, gtk_column_view_get_sorter(self->view));
  for (guint i = 0; i < count; i++)
    sorted->pdata[i] = (gpointer)SP_DATA_PLACE(sorted->pdata[i])->row;
  for (guint i = 0; i < count; i++)
    SP_DATA_PLACE(places->pdata[i])->row = sorted->pdata[i];
}

static void
sorter_changed_cb(SpDataTable *self)
{
  sort_rows(self);
  fill_cells(self, false);
}

/* Answered when asked, since setting a tooltip's text costs a round trip to the display. */
static gboolean
query_tooltip_cb(GtkListItem *cell, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                 gboolean from_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip, GObject *widget)
{
  const SpDataColumn *column = g_object_get_data(widget, column_key);
  g_autofree char *text = (column->tooltip ? column->tooltip : column->format)(row_of(cell));

  gtk_tooltip_set_text(tooltip, text);
  return *text != '\0';
}

/* An inscription is never measured, which keeps hundreds of cells cheap. */
static void
cell_setup_cb(SpDataTable *self G_GNUC_UNUSED, GtkListItem *cell, GObject *factory)
{
  const SpDataColumn *column = g_object_get_data(factory, column_key);
  GtkWidget *widget =
      g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", column->characters, "xalign",
                   column->measure ? 1.0 : 0.0, "text-overflow",
                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "has-tooltip", !column->measure, NULL);

  sp_widget_set_class(widget, "numeric", column->measure != NULL);
  g_object_set_data(G_OBJECT(widget), column_key, (gpointer)column);
  g_signal_connect_swapped(widget, "query-tooltip", G_CALLBACK(query_tooltip_cb), cell);
  gtk_list_item_set_child(cell, widget);
}

static void
cell_bind_cb(SpDataTable *self, GtkListItem *cell, GObject *factory)
{
  const SpDataColumn *column = g_object_get_data(factory, column_key);

  g_hash_table_insert(self->cells, cell, (gpointer)column);
  fill_cell(self, cell, column);
}

static void
cell_unbind_cb(SpDataTable *self, GtkListItem *cell)
{
  g_hash_table_remove(self->cells, cell);
}

static void
activated_cb(SpDataTable *self, guint position)
{
  g_signal_emit(self, row_activated_signal, 0, sp_data_table_get_row(self, position));
}

/* GTK has no call for a column's heading. It is a button around a box of title and arrow. */
static GtkWidget *
first_heading(SpDataTable *self)
{
  return gtk_widget_get_first_child(gtk_widget_get_first_child(GTK_WIDGET(self->view)));
}

/* The title of a column of figures stands over their last digit. */
static void
align_headings(SpDataTable *self)
{
  GtkWidget *heading = first_heading(self);

  for (guint i = 0; heading && i < self->n_columns;
       i++, heading = gtk_widget_get_next_sibling(heading)) {
    GtkWidget *box = gtk_widget_get_first_child(heading);

    if (self->columns[i].measure && GTK_IS_BOX(box)) {
      gtk_widget_set_halign(box, GTK_ALIGN_END);
      gtk_box_reorder_child_after(GTK_BOX(box), gtk_widget_get_last_child(box), NULL);
    }
  }
}

static int
natural_width(GtkWidget *widget)
{
  int width = 0;

  gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

static void
measure_columns(SpDataTable *self)
{
  PangoFontMetrics *font =
      pango_context_get_metrics(gtk_widget_get_pango_context(GTK_WIDGET(self)), NULL, NULL);
  const int character = MAX(pango_font_metrics_get_approximate_char_width(font),
                            pango_font_metrics_get_approximate_digit_width(font));
  GtkWidget *heading = first_heading(self);

  for (guint i = 0; heading && i < self->n_columns;
       i++, heading = gtk_widget_get_next_sibling(heading)) {
    const int padding = natural_width(heading) - natural_width(gtk_widget_get_first_child(heading));

    self->widths[i] =
        MAX(natural_width(heading),
            PANGO_PIXELS_CEIL((int)self->columns[i].characters * character) + padding);
  }
  pango_font_metrics_unref(font);
}

/* The columns get their room in order of need, so a narrow one may fit where a wider did not. */
static gboolean
fit_columns(gpointer data)
{
  SpDataTable *self = data;
  int room = gtk_widget_get_width(GTK_WIDGET(self));

  self->fit_source = 0;
  for (int spare = 0; spare < COLUMNS_MAX; spare++) {
    for (guint i = 0; i < self->n_columns; i++) {
      if (self->columns[i].spare != spare)
        continue;

      g_autoptr(GtkColumnViewColumn) column =
          g_list_model_get_item(gtk_column_view_get_columns(self->view), i);
      const bool shows = !(self->left_out >> i & 1) && (spare == 0 || self->widths[i] <= room);

      /* Left to GTK, it would grow whenever a bold row came into view. One that expands
       * can give up a little, where even the columns that always show are too wide. */
      gtk_column_view_column_set_fixed_width(column, self->widths[i] *
                                                         (self->columns[i].expands ? 3 : 4) / 4);
      gtk_column_view_column_set_visible(column, shows);
      room -= shows ? self->widths[i] : 0;
    }
  }
  return G_SOURCE_REMOVE;
}

/* Columns must not come or go in the middle of a layout. */
static void
sp_data_table_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SpDataTable *self = SP_DATA_TABLE(widget);

  if (self->widths[0] == 0)
    measure_columns(self);
  gtk_widget_allocate(adw_bin_get_child(ADW_BIN(self)), width, height, baseline, NULL);
  if (!self->fit_source)
    self->fit_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_columns, self, NULL);
}

static void
sp_data_table_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation, for_size, minimum, natural,
                     minimum_baseline, natural_baseline);
}

static void
sp_data_place_class_init(SpDataPlaceClass *klass G_GNUC_UNUSED)
{
}

static void
sp_data_place_init(SpDataPlace *self G_GNUC_UNUSED)
{
}

static void
sp_data_table_finalize(GObject *object)
{
  SpDataTable *self = SP_DATA_TABLE(object);

  g_object_unref(self->places);
  g_hash_table_unref(self->cells);

  G_OBJECT_CLASS(sp_data_table_parent_class)->finalize(object);
}

/* The rows may be gone already, so nothing may read them while the view is taken down. */
static void
sp_data_table_dispose(GObject *object)
{
  g_clear_handle_id(&SP_DATA_TABLE(object)->fit_source, g_source_remove);
  g_list_store_remove_all(SP_DATA_TABLE(object)->places);

  G_OBJECT_CLASS(sp_data_table_parent_class)->dispose(object);
}

static void
sp_data_table_class_init(SpDataTableClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sp_data_table_dispose;
  G_OBJECT_CLASS(klass)->finalize = sp_data_table_finalize;
  GTK_WIDGET_CLASS(klass)->measure = sp_data_table_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = sp_data_table_size_allocate;
  row_activated_signal = g_signal_new("row-activated", SP_TYPE_DATA_TABLE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sp_data_table_init(SpDataTable *self)
{
  GtkSingleSelection *selection = gtk_single_selection_new(NULL);
  GtkAdjustment *scroll;

  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
  sp_widget_make_one_tab_stop(self);
  self->places = g_list_store_new(sp_data_place_get_type());
  self->cells = g_hash_table_new(NULL, NULL);
  gtk_single_selection_set_autoselect(selection, FALSE);
  gtk_single_selection_set_model(selection, G_LIST_MODEL(self->places));
  self->view = GTK_COLUMN_VIEW(gtk_column_view_new(GTK_SELECTION_MODEL(selection)));
  gtk_column_view_set_reorderable(self->view, FALSE);
  gtk_widget_add_css_class(GTK_WIDGET(self->view), "data-table");
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));

  scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
  g_signal_connect_object(scroll, "value-changed", G_CALLBACK(scrolled_cb), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(scroll, "changed", G_CALLBACK(scrolled_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_column_view_get_sorter(self->view), "changed",
                          G_CALLBACK(sorter_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->view, "activate", G_CALLBACK(activated_cb), self);
}

void
sp_data_table_set_up(SpDataTable *self, const char *label, const SpDataColumn *columns,
                     guint n_columns, SpRowStyleFunc style)
{
  bool is_sorted = false;

  g_return_if_fail(SP_IS_DATA_TABLE(self) && n_columns <= COLUMNS_MAX);

  self->style = style;
  self->columns = columns;
  self->n_columns = n_columns;
  sp_widget_set_label(self->view, label);
  for (const SpDataColumn *column = columns; column < columns + n_columns; column++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkColumnViewColumn) added = gtk_column_view_column_new(_(column->title), factory);
    g_autoptr(GtkSorter) sorter =
        GTK_SORTER(gtk_custom_sorter_new(compare_in_column, (gpointer)column, NULL));

    g_object_set_data(G_OBJECT(factory), column_key, (gpointer)column);
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(cell_setup_cb), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(cell_bind_cb), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(cell_unbind_cb), self);
    gtk_column_view_column_set_sorter(added, sorter);
    gtk_column_view_column_set_expand(added, column->expands);
    gtk_column_view_append_column(self->view, added);
    if (column->measure && !is_sorted)
      gtk_column_view_sort_by_column(self->view, added, GTK_SORT_DESCENDING);
    is_sorted |= column->measure != NULL;
  }
  align_headings(self);
}

void
sp_data_table_leave_out(SpDataTable *self, guint32 columns)
{
  g_return_if_fail(SP_IS_DATA_TABLE(self));

  if (columns != self->left_out)
    gtk_widget_queue_allocate(GTK_WIDGET(self));
  self->left_out = columns;
}

void
sp_data_table_sort_up(SpDataTable *self, guint column)
{
  g_autoptr(GtkColumnViewColumn) sorted =
      g_list_model_get_item(gtk_column_view_get_columns(self->view), column);

  /* Otherwise the earlier column would stay on, to settle ties. */
  gtk_column_view_sort_by_column(self->view, NULL, GTK_SORT_ASCENDING);
  gtk_column_view_sort_by_column(self->view, sorted, GTK_SORT_ASCENDING);
}

void
sp_data_table_show(SpDataTable *self, const GPtrArray *rows)
{
  g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);
  guint count;

  g_return_if_fail(SP_IS_DATA_TABLE(self));

  /* Every place gets a valid row before the model changes, since that binds cells. */
  count = g_list_model_get_n_items(G_LIST_MODEL(self->places));
  for (guint i = 0; i < rows->len; i++) {
    g_autoptr(SpDataPlace) place = i < count ? g_list_model_get_item(G_LIST_MODEL(self->places), i)
                                             : g_object_new(sp_data_place_get_type(), NULL);

    place->row = rows->pdata[i];
    if (i >= count)
      g_ptr_array_add(added, g_steal_pointer(&place));
  }
  self->is_behind = false;
  if (count != rows->len)
    g_list_store_splice(self->places, MIN(count, rows->len), count - MIN(count, rows->len),
                        added->pdata, added->len);
  sort_rows(self);
  fill_cells(self, count == rows->len);
}

gconstpointer
sp_data_table_get_row(SpDataTable *self, guint position)
{
  g_autoptr(SpDataPlace) place = g_list_model_get_item(G_LIST_MODEL(self->places), position);

  return place ? place->row : NULL;
}
