/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-data-table.h"

#include "app/widgets/sp-data-row.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SpDataTable {
  GtkWidget parent_instance;

  SpDataColumns columns;
  SpRowStyleFunc style;
  /* As the owner gave them, and as they are shown. */
  GPtrArray *given;
  GPtrArray *rows;
  guint sorted_column;
  GtkSortType direction;

  GtkWidget *header;
  GtkWidget *headings[SP_DATA_COLUMNS_MAX];
  GtkWidget *scroller;
  GtkAdjustment *scroll;
  /* A blank item for each row. They stay where they are, so that sorting moves no widget. */
  GtkStringList *places;
  /* The set of GtkListItem that have a place. */
  GHashTable *items;
};

G_DEFINE_FINAL_TYPE(SpDataTable, sp_data_table, GTK_TYPE_WIDGET)

static guint row_activated_signal;

/* GTK keeps some two hundred rows, of which a few dozen show. */
static void
fill_item(gpointer item, gpointer unused G_GNUC_UNUSED, gpointer data)
{
  SpDataTable *self = data;
  const double rows_a_pixel = self->rows->len / MAX(1, gtk_adjustment_get_upper(self->scroll));
  const double top = floor(gtk_adjustment_get_value(self->scroll) * rows_a_pixel);
  const double bottom = top + ceil(gtk_adjustment_get_page_size(self->scroll) * rows_a_pixel);
  const guint position = gtk_list_item_get_position(item);
  gconstpointer row =
      position + 1 >= top && position <= bottom + 1 ? sp_data_table_get_row(self, position) : NULL;

  sp_data_row_show(SP_DATA_ROW(gtk_list_item_get_child(item)), row,
                   row && self->style ? self->style(row) : NULL);
}

static void
fill_items(SpDataTable *self)
{
  g_hash_table_foreach(self->items, fill_item, self);
}

static void
redraw_item(gpointer item, gpointer unused G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  gtk_widget_queue_draw(gtk_list_item_get_child(item));
}

static void
sort_rows(SpDataTable *self)
{
  g_ptr_array_set_size(self->rows, 0);
  g_ptr_array_extend(self->rows, self->given, NULL, NULL);
  sp_data_column_sort(&self->columns.specs[self->sorted_column], self->rows, self->direction);
}

static void
show_heading(SpDataTable *self, guint column)
{
  const SpDataColumn *spec = &self->columns.specs[column];
  GtkWidget *heading = self->headings[column];
  const bool ascends = self->direction == GTK_SORT_ASCENDING;
  const char *arrow = ascends ? "▴" : "▾";
  const char *order = ascends ? _("Sorted from the lowest up") : _("Sorted from the highest down");
  const bool is_sorted = column == self->sorted_column;
  g_autofree char *marked = spec->measure ? g_strconcat(arrow, _(spec->title), NULL)
                                          : g_strconcat(_(spec->title), arrow, NULL);

  sp_label_update(gtk_button_get_child(GTK_BUTTON(heading)), is_sorted ? marked : _(spec->title));
  sp_widget_set_class(heading, "sorted", is_sorted);
  gtk_accessible_update_property(GTK_ACCESSIBLE(heading), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(spec->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 is_sorted ? order : _("Sorts the table by this column"), -1);
}

static void
sort_by(SpDataTable *self, guint column, GtkSortType direction)
{
  self->sorted_column = column;
  self->direction = direction;
  for (guint i = 0; i < self->columns.count; i++)
    show_heading(self, i);
  sort_rows(self);
  fill_items(self);
}

/* Figures start from the highest, and a second click turns the order round. */
static void
heading_clicked_cb(SpDataTable *self, GtkWidget *heading)
{
  guint column = 0;
  bool descends;

  while (self->headings[column] != heading)
    column++;
  descends = column == self->sorted_column ? self->direction == GTK_SORT_ASCENDING
                                           : self->columns.specs[column].measure != NULL;
  sort_by(self, column, descends ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
}

static void
item_setup_cb(SpDataTable *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, sp_data_row_new(&self->columns));
}

static void
item_bind_cb(SpDataTable *self, GtkListItem *item)
{
  g_hash_table_add(self->items, item);
  fill_item(item, NULL, self);
}

static void
item_unbind_cb(SpDataTable *self, GtkListItem *item)
{
  g_hash_table_remove(self->items, item);
}

static void
activated_cb(SpDataTable *self, guint position)
{
  g_signal_emit(self, row_activated_signal, 0, sp_data_table_get_row(self, position));
}

static int
measure_natural(GtkWidget *widget, GtkOrientation orientation)
{
  int size = 0;

  gtk_widget_measure(widget, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static void
measure_header(GtkWidget *header, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
               int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  SpDataTable *self = SP_DATA_TABLE(gtk_widget_get_parent(header));

  *minimum = 0;
  for (guint i = 0; i < self->columns.count && orientation == GTK_ORIENTATION_VERTICAL; i++)
    *minimum = MAX(*minimum, measure_natural(self->headings[i], orientation));
  *natural = *minimum;
  *minimum_baseline = *natural_baseline = -1;
}

static void
allocate_header(GtkWidget *header, int width G_GNUC_UNUSED, int height, int baseline)
{
  SpDataTable *self = SP_DATA_TABLE(gtk_widget_get_parent(header));

  for (guint i = 0; i < self->columns.count; i++) {
    GtkWidget *heading = self->headings[i];
    const int own =
        MAX(self->columns.widths[i], measure_natural(heading, GTK_ORIENTATION_HORIZONTAL));

    gtk_widget_set_child_visible(heading, self->columns.widths[i] > 0);
    gtk_widget_size_allocate(heading, &(GtkAllocation){self->columns.lefts[i], 0, own, height},
                             baseline);
  }
}

static void
fit_columns(SpDataTable *self, int width)
{
  const bool mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  int least_widths[SP_DATA_COLUMNS_MAX];
  int digit;

  pango_layout_get_pixel_size(sp_text_cache_shape(self->columns.texts, "0", SP_TEXT_PLAIN, 0),
                              &digit, NULL);
  for (guint i = 0; i < self->columns.count; i++)
    least_widths[i] =
        MAX(measure_natural(self->headings[i], GTK_ORIENTATION_HORIZONTAL),
            (int)self->columns.specs[i].characters * digit + 2 * SP_DATA_CELL_PADDING);
  if (sp_data_columns_fit(&self->columns, least_widths, width, mirrored)) {
    g_hash_table_foreach(self->items, redraw_item, NULL);
    gtk_widget_queue_allocate(self->header);
  }
}

static void
sp_data_table_size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
  SpDataTable *self = SP_DATA_TABLE(widget);
  const int top = measure_natural(self->header, GTK_ORIENTATION_VERTICAL);

  fit_columns(self, width);
  gtk_widget_size_allocate(self->header, &(GtkAllocation){0, 0, width, top}, -1);
  gtk_widget_size_allocate(self->scroller, &(GtkAllocation){0, top, width, height - top}, -1);
}

static void
sp_data_table_measure(GtkWidget *widget, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                      int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  SpDataTable *self = SP_DATA_TABLE(widget);

  pango_layout_get_pixel_size(sp_text_cache_shape(self->columns.texts, "0", SP_TEXT_PLAIN, 0), NULL,
                              &self->columns.line_height);
  gtk_widget_measure(self->scroller, orientation, -1, minimum, NULL, NULL, NULL);
  *minimum += measure_natural(self->header, orientation);
  *natural = *minimum;
  *minimum_baseline = *natural_baseline = -1;
}

static void
resize_item(gpointer item, gpointer unused G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  gtk_widget_queue_resize(gtk_list_item_get_child(item));
}

/* The rows take their height from the table's font. */
static void
sp_data_table_system_setting_changed(GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS(sp_data_table_parent_class)->system_setting_changed(widget, setting);

  g_hash_table_foreach(SP_DATA_TABLE(widget)->items, resize_item, NULL);
}

/* The rows may be gone already, so nothing may read them while the view is taken down. */
static void
sp_data_table_dispose(GObject *object)
{
  g_ptr_array_set_size(SP_DATA_TABLE(object)->rows, 0);
  sp_widget_remove_children(GTK_WIDGET(object));

  G_OBJECT_CLASS(sp_data_table_parent_class)->dispose(object);
}

static void
sp_data_table_finalize(GObject *object)
{
  SpDataTable *self = SP_DATA_TABLE(object);

  g_ptr_array_unref(self->given);
  g_ptr_array_unref(self->rows);
  g_hash_table_unref(self->items);
  sp_text_cache_unref(self->columns.texts);

  G_OBJECT_CLASS(sp_data_table_parent_class)->finalize(object);
}

static void
sp_data_table_class_init(SpDataTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_data_table_dispose;
  G_OBJECT_CLASS(klass)->finalize = sp_data_table_finalize;
  widget_class->measure = sp_data_table_measure;
  widget_class->size_allocate = sp_data_table_size_allocate;
  widget_class->system_setting_changed = sp_data_table_system_setting_changed;
  gtk_widget_class_set_css_name(widget_class, "datatable");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  row_activated_signal = g_signal_new("row-activated", SP_TYPE_DATA_TABLE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static GtkWidget *
make_list(SpDataTable *self)
{
  GtkSingleSelection *selection =
      g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkStringList) places = gtk_string_list_new(NULL);
  GtkWidget *list;

  self->places = places;
  gtk_single_selection_set_model(selection, G_LIST_MODEL(places));
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(item_setup_cb), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(item_bind_cb), self);
  g_signal_connect_swapped(factory, "unbind", G_CALLBACK(item_unbind_cb), self);
  list = gtk_list_view_new(GTK_SELECTION_MODEL(selection), factory);
  g_signal_connect_swapped(list, "activate", G_CALLBACK(activated_cb), self);
  return list;
}

static void
sp_data_table_init(SpDataTable *self)
{
  self->given = g_ptr_array_new();
  self->rows = g_ptr_array_new();
  self->items = g_hash_table_new(NULL, NULL);
  self->columns.texts = sp_text_cache_new(gtk_widget_get_pango_context(GTK_WIDGET(self)), 1);
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "child", make_list(self), NULL);
  self->header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_layout_manager(self->header,
                                gtk_custom_layout_new(NULL, measure_header, allocate_header));
  gtk_widget_set_parent(self->header, GTK_WIDGET(self));
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
  sp_widget_make_one_tab_stop(self->header);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  sp_widget_make_one_tab_stop(self->scroller);

  self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
  g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(fill_items), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->scroll, "changed", G_CALLBACK(fill_items), self, G_CONNECT_SWAPPED);
}

/* The title of a column of figures stands over their last digit. */
static GtkWidget *
make_heading(const SpDataColumn *column)
{
  const bool is_figure = column->measure != NULL;
  GtkWidget *title =
      g_object_new(GTK_TYPE_LABEL, "xalign", is_figure ? 1.0 : 0.0, "yalign", 1.0, "justify",
                   is_figure ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);

  return g_object_new(GTK_TYPE_BUTTON, "child", title, "has-frame", FALSE, NULL);
}

void
sp_data_table_set_up(SpDataTable *self, const char *label, const SpDataColumn *columns,
                     guint n_columns, SpRowStyleFunc style)
{
  guint first_figure = 0;

  g_return_if_fail(SP_IS_DATA_TABLE(self) && n_columns > 0 && n_columns <= SP_DATA_COLUMNS_MAX);

  self->style = style;
  self->columns.specs = columns;
  self->columns.count = n_columns;
  sp_widget_set_label(self, label);
  for (guint i = 0; i < n_columns; i++) {
    self->headings[i] = make_heading(&columns[i]);
    g_signal_connect_swapped(self->headings[i], "clicked", G_CALLBACK(heading_clicked_cb), self);
    gtk_box_append(GTK_BOX(self->header), self->headings[i]);
  }
  while (first_figure + 1 < n_columns && !columns[first_figure].measure)
    first_figure++;
  sort_by(self, first_figure, GTK_SORT_DESCENDING);
}

void
sp_data_table_leave_out(SpDataTable *self, guint32 columns)
{
  g_return_if_fail(SP_IS_DATA_TABLE(self));

  if (columns == self->columns.left_out)
    return;
  self->columns.left_out = columns;
  fill_items(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void
sp_data_table_sort_up(SpDataTable *self, guint column)
{
  g_return_if_fail(SP_IS_DATA_TABLE(self) && column < self->columns.count);

  sort_by(self, column, GTK_SORT_ASCENDING);
}

void
sp_data_table_show(SpDataTable *self, const GPtrArray *rows)
{
  g_autoptr(GPtrArray) blanks = g_ptr_array_new();
  guint count;

  g_return_if_fail(SP_IS_DATA_TABLE(self) && rows);

  /* The rows come before their places, since a new place is filled at once. */
  count = self->rows->len;
  g_ptr_array_set_size(self->given, 0);
  g_ptr_array_extend(self->given, (GPtrArray *)rows, NULL, NULL);
  sort_rows(self);
  for (guint i = count; i < rows->len; i++)
    g_ptr_array_add(blanks, (gpointer) "");
  g_ptr_array_add(blanks, NULL);
  gtk_string_list_splice(self->places, MIN(count, rows->len), count - MIN(count, rows->len),
                         (const char *const *)blanks->pdata);
  fill_items(self);
}

gconstpointer
sp_data_table_get_row(SpDataTable *self, guint position)
{
  return position < self->rows->len ? self->rows->pdata[position] : NULL;
}

void
sp_data_table_focus_rows(SpDataTable *self)
{
  g_return_if_fail(SP_IS_DATA_TABLE(self));

  if (self->rows->len > 0)
    sp_widget_focus_first(self->scroller);
}
