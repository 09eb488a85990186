/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-card-columns.h"

#include "app/widgets/sp-widgets.h"

enum {
  LEAST_COLUMN_WIDTH = 400,
  GAP = 8,
};

struct _SpCardColumns {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(SpCardColumns, sp_card_columns, GTK_TYPE_WIDGET)

static int
least_size(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int size = 0;

  gtk_widget_measure(child, orientation, for_size, &size, NULL, NULL, NULL);
  return size;
}

/* Gives the height at @width, and if @allocates puts the children in their places. */
static int
lay_out(GtkWidget *self, int width, bool allocates)
{
  const bool reversed = gtk_widget_get_direction(self) == GTK_TEXT_DIR_RTL;
  int needed = LEAST_COLUMN_WIDTH;
  int count = 0;
  int height = 0;
  int x = 0;

  for (GtkWidget *child = gtk_widget_get_first_child(self); child;
       child = gtk_widget_get_next_sibling(child)) {
    needed = MAX(needed, least_size(child, GTK_ORIENTATION_HORIZONTAL, -1));
    count++;
  }

  const int shared = (width + GAP) / MAX(1, count) - GAP;
  const bool beside = shared >= needed;
  const int each = beside ? shared : width;

  for (GtkWidget *child = gtk_widget_get_first_child(self); child;
       child = gtk_widget_get_next_sibling(child)) {
    const int y = beside || height == 0 ? 0 : height + GAP;
    const int own = least_size(child, GTK_ORIENTATION_VERTICAL, each);

    if (allocates)
      gtk_widget_size_allocate(child,
                               &(GtkAllocation){reversed ? width - each - x : x, y, each, own}, -1);
    height = MAX(height, y + own);
    x += beside ? each + GAP : 0;
  }
  return height;
}

static void
sp_card_columns_measure(GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline G_GNUC_UNUSED,
                        int *natural_baseline G_GNUC_UNUSED)
{
  int width = 0;

  for (GtkWidget *child = gtk_widget_get_first_child(self); child;
       child = gtk_widget_get_next_sibling(child))
    width = MAX(width, least_size(child, GTK_ORIENTATION_HORIZONTAL, -1));
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? width
                            : lay_out(self, MAX(width, for_size), false);
}

static void
sp_card_columns_size_allocate(GtkWidget *self, int width, int height G_GNUC_UNUSED,
                              int baseline G_GNUC_UNUSED)
{
  lay_out(self, width, true);
}

static GtkSizeRequestMode
sp_card_columns_get_request_mode(GtkWidget *self G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sp_card_columns_dispose(GObject *object)
{
  sp_widget_remove_children(GTK_WIDGET(object));

  G_OBJECT_CLASS(sp_card_columns_parent_class)->dispose(object);
}

static void
sp_card_columns_class_init(SpCardColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_card_columns_dispose;
  widget_class->measure = sp_card_columns_measure;
  widget_class->size_allocate = sp_card_columns_size_allocate;
  widget_class->get_request_mode = sp_card_columns_get_request_mode;
}

static void
sp_card_columns_init(SpCardColumns *self G_GNUC_UNUSED)
{
}
