/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-choice-view.h"

#include "app/widgets/sp-choice-row.h"
#include "app/widgets/sp-widgets.h"

enum {
  ROWS_IN_VIEW_MIN = 4,
  ROWS_IN_VIEW_MAX = 10,
  LINES_IN_VIEW_MAX = 26,
};

struct _SpChoiceView {
  GtkWidget parent_instance;

  GPtrArray *choices;
  int mark;
  /* The choice at position p has the row p % n_rows, so scrolling by one rewrites one row. */
  GtkWidget *rows[ROWS_IN_VIEW_MAX + 1];
  int n_rows;
  /* The position of the top row. */
  int first;
  /* In rows, which are all of one height. */
  GtkAdjustment *scroll;
  int row_height;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(SpChoiceView, sp_choice_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_VADJUSTMENT = 1,
  PROP_HADJUSTMENT,
  PROP_VSCROLL_POLICY,
  PROP_HSCROLL_POLICY,
};

static guint chosen_signal;

static bool
has_row(const SpChoiceView *self, int position)
{
  return position >= self->first && position < self->first + self->n_rows;
}

static void
show_row(SpChoiceView *self, int position)
{
  SpChoice *choice = sp_choice_view_get_choice(self, position);
  GtkWidget *row = has_row(self, position) ? self->rows[position % self->n_rows] : NULL;

  if (row)
    gtk_widget_set_child_visible(row, choice != NULL);
  if (row && choice)
    sp_choice_row_show(SP_CHOICE_ROW(row), choice, position == self->mark);
}

static void
scroll_changed_cb(SpChoiceView *self)
{
  int old_first = self->first;

  self->first = (int)gtk_adjustment_get_value(self->scroll);
  for (int position = self->first; has_row(self, position); position++)
    if (position < old_first || position >= old_first + self->n_rows)
      show_row(self, position);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void
set_rows_in_view(SpChoiceView *self, double rows)
{
  gtk_adjustment_configure(self->scroll, gtk_adjustment_get_value(self->scroll), 0,
                           MAX(self->choices->len, rows), 1, rows, rows);
}

static int
position_at(SpChoiceView *self, double y)
{
  return (int)(gtk_adjustment_get_value(self->scroll) + y / MAX(self->row_height, 1));
}

static void
click_released_cb(SpChoiceView *self, int n_presses G_GNUC_UNUSED, double x, double y)
{
  SpChoice *choice = sp_choice_view_get_choice(self, position_at(self, y));

  if (!choice || !gtk_widget_contains(GTK_WIDGET(self), x, y))
    return;
  sp_choice_view_set_mark(self, position_at(self, y));
  g_signal_emit(self, chosen_signal, 0, choice);
}

/* Asks for the tallest and widest of the rows that there are, and never for less than before. */
static void
sp_choice_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                       int *minimum, int *natural, int *minimum_baseline G_GNUC_UNUSED,
                       int *natural_baseline G_GNUC_UNUSED)
{
  SpChoiceView *self = SP_CHOICE_VIEW(widget);

  for (int i = 0; i < self->n_rows; i++) {
    int row_minimum;
    int row_natural;

    gtk_widget_measure(self->rows[i], orientation, -1, &row_minimum, &row_natural, NULL, NULL);
    *minimum = MAX(*minimum, row_minimum);
    *natural = MAX(*natural, row_natural);
  }
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    self->row_height = MAX(self->row_height, *natural);
    *natural = self->row_height * MAX(self->n_rows - 1, 1);
  }
}

static void
sp_choice_view_size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
  SpChoiceView *self = SP_CHOICE_VIEW(widget);

  set_rows_in_view(self, MIN((double)height / MAX(self->row_height, 1), self->n_rows - 1));
  for (int position = self->first; has_row(self, position); position++) {
    GtkWidget *row = self->rows[position % self->n_rows];
    int y = (int)((position - gtk_adjustment_get_value(self->scroll)) * self->row_height);
    int row_width;
    int row_height;

    gtk_widget_measure(row, GTK_ORIENTATION_HORIZONTAL, -1, &row_width, NULL, NULL, NULL);
    gtk_widget_measure(row, GTK_ORIENTATION_VERTICAL, -1, &row_height, NULL, NULL, NULL);
    gtk_widget_size_allocate(
        row, &(GtkAllocation){0, y, MAX(width, row_width), MAX(self->row_height, row_height)}, -1);
  }
}

static gboolean
sp_choice_view_grab_focus(GtkWidget *widget)
{
  SpChoiceView *self = SP_CHOICE_VIEW(widget);

  if (!sp_choice_view_get_choice(self, self->mark))
    return FALSE;
  gtk_adjustment_clamp_page(self->scroll, self->mark, self->mark + 1);
  return gtk_widget_grab_focus(self->rows[self->mark % self->n_rows]);
}

/* The whole list is one stop for Tab. */
static gboolean
sp_choice_view_focus(GtkWidget *widget, GtkDirectionType direction G_GNUC_UNUSED)
{
  return !gtk_widget_get_focus_child(widget) && sp_choice_view_grab_focus(widget);
}

static void
sp_choice_view_get_property(GObject *object, guint id, GValue *value,
                            GParamSpec *pspec G_GNUC_UNUSED)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object(value, SP_CHOICE_VIEW(object)->scroll);
  else if (id != PROP_HADJUSTMENT)
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void
sp_choice_view_set_property(GObject *object, guint id, const GValue *value,
                            GParamSpec *pspec G_GNUC_UNUSED)
{
  SpChoiceView *self = SP_CHOICE_VIEW(object);

  if (id == PROP_VADJUSTMENT && g_value_get_object(value) &&
      g_set_object(&self->scroll, g_value_get_object(value)))
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(scroll_changed_cb), self,
                            G_CONNECT_SWAPPED);
}

static void
sp_choice_view_dispose(GObject *object)
{
  SpChoiceView *self = SP_CHOICE_VIEW(object);

  self->n_rows = 0;
  sp_widget_remove_children(GTK_WIDGET(self));
  g_clear_pointer(&self->choices, g_ptr_array_unref);
  g_clear_object(&self->scroll);

  G_OBJECT_CLASS(sp_choice_view_parent_class)->dispose(object);
}

static void
sp_choice_view_class_init(SpChoiceViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = sp_choice_view_get_property;
  object_class->set_property = sp_choice_view_set_property;
  object_class->dispose = sp_choice_view_dispose;
  widget_class->measure = sp_choice_view_measure;
  widget_class->size_allocate = sp_choice_view_size_allocate;
  widget_class->grab_focus = sp_choice_view_grab_focus;
  widget_class->focus = sp_choice_view_focus;

  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  chosen_signal = g_signal_new("chosen", SP_TYPE_CHOICE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, SP_TYPE_CHOICE);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
sp_choice_view_init(SpChoiceView *self)
{
  GtkGesture *click = gtk_gesture_click_new();

  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped(click, "released", G_CALLBACK(click_released_cb), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}

static int
count_lines(const SpChoice *choice)
{
  int lines = 1;

  for (const char *line = choice->facts; line; line = strchr(line + 1, '\n'))
    lines++;
  return lines;
}

/* There is one row more than fits, for the part that scrolling shows. */
static void
make_rows(SpChoiceView *self)
{
  int in_view = CLAMP((int)self->choices->len, 1, ROWS_IN_VIEW_MAX);

  for (guint i = 0; i < self->choices->len; i++)
    in_view = MIN(in_view,
                  MAX(ROWS_IN_VIEW_MIN, LINES_IN_VIEW_MAX / count_lines(self->choices->pdata[i])));
  for (; self->n_rows <= in_view; self->n_rows++) {
    self->rows[self->n_rows] = g_object_new(SP_TYPE_CHOICE_ROW, NULL);
    gtk_widget_set_parent(self->rows[self->n_rows], GTK_WIDGET(self));
  }
}

void
sp_choice_view_set_choices(SpChoiceView *self, GPtrArray *choices)
{
  g_return_if_fail(SP_IS_CHOICE_VIEW(self) && self->scroll && choices);

  g_clear_pointer(&self->choices, g_ptr_array_unref);
  self->choices = g_ptr_array_ref(choices);
  self->mark = 0;
  if (self->n_rows == 0)
    make_rows(self);
  gtk_adjustment_set_value(self->scroll, 0);
  set_rows_in_view(self, self->n_rows - 1);
  sp_choice_view_refresh(self);
}

void
sp_choice_view_refresh(SpChoiceView *self)
{
  for (int position = self->first; has_row(self, position); position++)
    show_row(self, position);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

SpChoice *
sp_choice_view_get_choice(SpChoiceView *self, int position)
{
  return self->choices && (guint)position < self->choices->len ? self->choices->pdata[position]
                                                               : NULL;
}

int
sp_choice_view_get_mark(SpChoiceView *self)
{
  return self->mark;
}

void
sp_choice_view_set_mark(SpChoiceView *self, int position)
{
  int old_mark = self->mark;

  self->mark = MAX(0, MIN(position, (int)self->choices->len - 1));
  gtk_adjustment_clamp_page(self->scroll, self->mark, self->mark + 1);
  show_row(self, old_mark);
  show_row(self, self->mark);
}
