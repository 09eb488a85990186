/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-plot.h"

#include "app/chart/sp-chart-paint.h"
#include "app/chart/sp-chart-readout.h"
#include "app/chart/sp-chart-text.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"

enum {
  MIN_WIDTH = 160,
  MIN_HEIGHT = 110,
  PAGE_STEPS = 10,
  ALL_STEPS = G_MAXINT / 2,
};

struct _SpChartPlot {
  GtkWidget parent_instance;

  SpChartData *data;
  SpChartSeriesSet hidden;
  int cursor;
  graphene_point_t pointer;
  /* Fitted to the present size; it has no spots until it is needed. */
  SpChartFrame frame;
};

G_DEFINE_FINAL_TYPE(SpChartPlot, sp_chart_plot, GTK_TYPE_WIDGET)

static const SpChartFrame *
get_frame(SpChartPlot *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  if (!self->frame.spots) {
    g_auto(SpChartPen) pen = {0};

    sp_chart_pen_init_for_widget(&pen, NULL, widget);
    sp_chart_frame_init(&self->frame, &pen, self->data, self->hidden, gtk_widget_get_width(widget),
                        gtk_widget_get_height(widget));
  }
  return &self->frame;
}

static void
set_cursor(SpChartPlot *self, int cursor)
{
  if (self->cursor == cursor)
    return;
  self->cursor = cursor;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
point_at(SpChartPlot *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT((float)x, (float)y);
  if (self->data)
    set_cursor(self, sp_chart_readout_find(get_frame(self), self->pointer));
}

/* GTK repeats the place of a resting pointer, which must not take the cursor from the keyboard. */
static void
motion_cb(SpChartPlot *self, double x, double y)
{
  if (self->pointer.x != (float)x || self->pointer.y != (float)y)
    point_at(self, x, y);
}

static void
leave_cb(SpChartPlot *self)
{
  set_cursor(self, SP_CHART_NO_CURSOR);
  if (self->data)
    sp_widget_set_label(self, self->data->title);
}

static void
released_cb(SpChartPlot *self, G_GNUC_UNUSED int n_press, double x, double y)
{
  point_at(self, x, y);
}

static int
count_steps(guint key)
{
  static const struct {
    guint key;
    int steps;
  } moves[] = {
      {GDK_KEY_Left, -1},
      {GDK_KEY_Right, 1},
      {GDK_KEY_Home, -ALL_STEPS},
      {GDK_KEY_End, ALL_STEPS},
      {GDK_KEY_Page_Up, -PAGE_STEPS},
      {GDK_KEY_Page_Down, PAGE_STEPS},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (moves[i].key == key)
      return moves[i].steps;
  }
  return 0;
}

static gboolean
key_pressed_cb(SpChartPlot *self, guint key)
{
  int steps = count_steps(key);
  g_autofree char *readout = NULL;

  if (key == GDK_KEY_Escape && self->cursor != SP_CHART_NO_CURSOR) {
    leave_cb(self);
    return TRUE;
  }
  if (steps == 0 || !self->data)
    return FALSE;
  set_cursor(self, sp_chart_readout_move(get_frame(self), self->cursor, steps));
  /* A screen reader speaks the new name of what has the focus. */
  readout = sp_chart_plot_dup_readout(self);
  if (readout)
    sp_widget_set_label(self, readout);
  return TRUE;
}

static void
sp_chart_plot_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpChartPlot *self = SP_CHART_PLOT(widget);
  g_auto(SpChartPen) pen = {0};
  cairo_t *cr;

  if (!self->data || sp_scroller_skips(widget))
    return;
  cr = gtk_snapshot_append_cairo(snapshot,
                                 &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                     (float)gtk_widget_get_height(widget)));
  sp_chart_pen_init_for_widget(&pen, cr, widget);
  sp_chart_paint(get_frame(self), &pen);
  if (self->cursor != SP_CHART_NO_CURSOR)
    sp_chart_readout_paint(get_frame(self), &pen, self->cursor);
  cairo_destroy(cr);
}

static void
sp_chart_plot_size_allocate(GtkWidget *widget, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                            G_GNUC_UNUSED int baseline)
{
  sp_chart_frame_clear(&SP_CHART_PLOT(widget)->frame);
}

static void
sp_chart_plot_finalize(GObject *object)
{
  SpChartPlot *self = SP_CHART_PLOT(object);

  sp_chart_frame_clear(&self->frame);
  g_clear_pointer(&self->data, sp_chart_data_unref);

  G_OBJECT_CLASS(sp_chart_plot_parent_class)->finalize(object);
}

static void
sp_chart_plot_class_init(SpChartPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_chart_plot_finalize;
  widget_class->snapshot = sp_chart_plot_snapshot;
  widget_class->size_allocate = sp_chart_plot_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "plot");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
add_controller(SpChartPlot *self, GtkEventController *controller, const char *signal,
               GCallback callback)
{
  g_signal_connect_swapped(controller, signal, callback, self);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void
sp_chart_plot_init(SpChartPlot *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new();

  self->cursor = SP_CHART_NO_CURSOR;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_size_request(GTK_WIDGET(self), MIN_WIDTH, MIN_HEIGHT);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), self);
  add_controller(self, motion, "motion", G_CALLBACK(motion_cb));
  add_controller(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(leave_cb));
  add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(key_pressed_cb));
  add_controller(self, GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "released",
                 G_CALLBACK(released_cb));
  g_signal_connect_object(adw_style_manager_get_default(), "notify",
                          G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
sp_chart_plot_show(SpChartPlot *self, SpChartData *data, SpChartSeriesSet hidden)
{
  g_autoptr(SpChartData) old = self->data;
  g_autofree char *alternative = sp_chart_describe(data, hidden);

  sp_chart_frame_clear(&self->frame);
  self->data = sp_chart_data_ref(data);
  self->hidden = hidden;
  self->cursor = SP_CHART_NO_CURSOR;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, data->title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, alternative, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

char *
sp_chart_plot_dup_readout(SpChartPlot *self)
{
  if (self->cursor == SP_CHART_NO_CURSOR)
    return NULL;
  return sp_chart_readout_describe(get_frame(self), self->cursor);
}
