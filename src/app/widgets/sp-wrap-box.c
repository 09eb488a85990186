/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-wrap-box.h"

#include "app/widgets/sp-widgets.h"

struct _SpWrapBox {
  GtkWidget parent_instance;

  int spacing;
  int line_spacing;
};

G_DEFINE_FINAL_TYPE(SpWrapBox, sp_wrap_box, GTK_TYPE_WIDGET)

typedef struct {
  GtkWidget *first;
  /* The first of the next line, or NULL. */
  GtkWidget *end;
  /* What each child that expands gets on top. */
  int extra;
} Line;

static GtkWidget *
skip_hidden(GtkWidget *child)
{
  while (child && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *
next_shown(GtkWidget *child)
{
  return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int
child_width(GtkWidget *child, int width, int extra)
{
  int minimum;
  int natural;

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX(minimum, MIN(natural, width)) + (gtk_widget_get_hexpand(child) ? extra : 0);
}

static Line
fill_line(SpWrapBox *self, GtkWidget *first, int width)
{
  GtkWidget *child = first;
  int used = -self->spacing;
  int expanding = 0;

  for (; child; child = next_shown(child)) {
    int needed = used + self->spacing + child_width(child, width, 0);

    if (needed > width && child != first)
      break;
    used = needed;
    expanding += gtk_widget_get_hexpand(child);
  }
  return (Line){first, child, expanding ? MAX(0, width - used) / expanding : 0};
}

static int
line_height(Line line, int width)
{
  int height = 0;

  for (GtkWidget *child = line.first; child != line.end; child = next_shown(child)) {
    int natural;

    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, child_width(child, width, line.extra), NULL,
                       &natural, NULL, NULL);
    height = MAX(height, natural);
  }
  return height;
}

static void
place_line(SpWrapBox *self, Line line, int width, int y, int height)
{
  bool rtl = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  int x = 0;

  for (GtkWidget *child = line.first; child != line.end; child = next_shown(child)) {
    int size = child_width(child, width, line.extra);

    gtk_widget_size_allocate(child, &(GtkAllocation){rtl ? width - x - size : x, y, size, height},
                             -1);
    x += size + self->spacing;
  }
}

/* Gives the height of all the lines. */
static int
lay_out(SpWrapBox *self, int width, bool place)
{
  GtkWidget *child = skip_hidden(gtk_widget_get_first_child(GTK_WIDGET(self)));
  int y = 0;

  while (child) {
    Line line = fill_line(self, child, width);
    int height = line_height(line, width);

    if (place)
      place_line(self, line, width, y, height);
    child = line.end;
    y += height + (child ? self->line_spacing : 0);
  }
  return y;
}

static void
sp_wrap_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  SpWrapBox *self = SP_WRAP_BOX(widget);
  int widest = 0;
  int total = 0;

  for (GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget)); child;
       child = next_shown(child)) {
    widest = MAX(widest, child_width(child, 0, 0));
    total += child_width(child, G_MAXINT, 0) + (total ? self->spacing : 0);
  }
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = widest;
    *natural = total;
  } else {
    *minimum = *natural = lay_out(self, for_size < 0 ? total : for_size, false);
  }
  *minimum_baseline = *natural_baseline = -1;
}

static void
sp_wrap_box_size_allocate(GtkWidget *widget, int width, int height G_GNUC_UNUSED,
                          int baseline G_GNUC_UNUSED)
{
  lay_out(SP_WRAP_BOX(widget), width, true);
}

static GtkSizeRequestMode
sp_wrap_box_get_request_mode(GtkWidget *widget G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sp_wrap_box_dispose(GObject *object)
{
  sp_widget_remove_children(GTK_WIDGET(object));

  G_OBJECT_CLASS(sp_wrap_box_parent_class)->dispose(object);
}

static void
sp_wrap_box_class_init(SpWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_wrap_box_dispose;
  widget_class->measure = sp_wrap_box_measure;
  widget_class->size_allocate = sp_wrap_box_size_allocate;
  widget_class->get_request_mode = sp_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_wrap_box_init(SpWrapBox *self)
{
  self->spacing = 12;
  self->line_spacing = 4;
}

GtkWidget *
sp_wrap_box_new(int spacing, int line_spacing)
{
  SpWrapBox *self = g_object_new(SP_TYPE_WRAP_BOX, NULL);

  self->spacing = spacing;
  self->line_spacing = line_spacing;
  return GTK_WIDGET(self);
}

void
sp_wrap_box_append(SpWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent(child, GTK_WIDGET(self));
}
