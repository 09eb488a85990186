/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart.h"

#include "app/chart/sp-chart-paint.h"
#include "app/chart/sp-chart-plot.h"
#include "app/chart/sp-chart-save.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"

enum {
  SAMPLE_WIDTH = 28,
};

struct _SpChart {
  GtkWidget parent_instance;

  GtkWidget *header;
  GtkLabel *title;
  AdwBin *controls;
  GtkMenuButton *export;
  GMenuModel *export_menu;
  SpChartPlot *plot;
  GtkWidget *legend;

  SpChartData *data;
  /* The names of the series that are turned off. */
  GHashTable *off;
  bool compact;
};

G_DEFINE_FINAL_TYPE(SpChart, sp_chart, GTK_TYPE_WIDGET)

enum {
  PROP_COMPACT = 1,
  PROP_CONTROLS,
};

static const char style_key[] = "sp-style";

static SpChartSeriesSet
find_hidden(SpChart *self)
{
  SpChartSeriesSet hidden = 0;

  /* A lone series has no legend to turn it on again. */
  for (guint i = 0; i < self->data->series->len && self->data->series->len > 1; i++) {
    const SpChartSeries *series = g_ptr_array_index(self->data->series, i);

    if (g_hash_table_contains(self->off, series->name))
      hidden |= SP_BIT(i);
  }
  return hidden;
}

static void
draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer style)
{
  g_auto(SpChartPen) pen = {0};

  sp_chart_pen_init_for_widget(&pen, cr, GTK_WIDGET(area));
  sp_chart_pen_sample(&pen, GPOINTER_TO_INT(style), 0, height / 2.0, width);
}

static const char *
get_series_name(gpointer toggle)
{
  return gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(gtk_button_get_child(toggle))));
}

static void
toggled_cb(GtkToggleButton *toggle, SpChart *self)
{
  const char *name = get_series_name(toggle);

  if (gtk_toggle_button_get_active(toggle))
    g_hash_table_remove(self->off, name);
  else
    g_hash_table_add(self->off, g_strdup(name));
  sp_chart_plot_show(self->plot, self->data, find_hidden(self));
}

static GtkWidget *
make_toggle(SpChart *self, const SpChartSeries *series)
{
  GtkWidget *toggle = gtk_toggle_button_new();
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *sample = gtk_drawing_area_new();

  gtk_widget_set_size_request(sample, SAMPLE_WIDTH, -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sample), draw_sample,
                                 GINT_TO_POINTER(series->style), NULL);
  gtk_box_append(GTK_BOX(box), sample);
  gtk_box_append(GTK_BOX(box), gtk_label_new(series->name));
  gtk_button_set_child(GTK_BUTTON(toggle), box);
  gtk_widget_add_css_class(toggle, "flat");
  sp_widget_set_label(toggle, series->name);
  g_object_set_data(G_OBJECT(toggle), style_key, GINT_TO_POINTER(series->style));
  g_signal_connect(toggle, "toggled", G_CALLBACK(toggled_cb), self);
  return toggle;
}

static bool
stands_for(GtkWidget *toggle, const SpChartSeries *series)
{
  return g_str_equal(get_series_name(toggle), series->name) &&
         GPOINTER_TO_INT(g_object_get_data(G_OBJECT(toggle), style_key)) == series->style;
}

static GtkWidget *
find_or_make_toggle(SpChart *self, const SpChartSeries *series)
{
  GtkWidget *toggle = gtk_widget_get_first_child(self->legend);

  while (toggle && !stands_for(toggle, series))
    toggle = gtk_widget_get_next_sibling(toggle);
  return toggle ? toggle : make_toggle(self, series);
}

/* A toggle whose series has gone is only hidden, since the next edit often brings it back. */
static void
fill_legend(SpChart *self)
{
  const guint count = self->data && !self->compact ? self->data->series->len : 0;
  GtkWidget *last = NULL;

  for (guint i = 0; i < count; i++) {
    const SpChartSeries *series = g_ptr_array_index(self->data->series, i);
    GtkWidget *toggle = find_or_make_toggle(self, series);

    if (!gtk_widget_get_parent(toggle) || gtk_widget_get_prev_sibling(toggle) != last)
      gtk_widget_insert_after(toggle, self->legend, last);
    /* A lone series cannot be turned off. */
    g_signal_handlers_block_by_func(toggle, toggled_cb, self);
    g_object_set(toggle, "visible", TRUE, "can-target", count > 1, "can-focus", count > 1, "active",
                 count == 1 || !g_hash_table_contains(self->off, series->name), NULL);
    g_signal_handlers_unblock_by_func(toggle, toggled_cb, self);
    last = toggle;
  }
  for (GtkWidget *rest = last ? gtk_widget_get_next_sibling(last)
                              : gtk_widget_get_first_child(self->legend);
       rest; rest = gtk_widget_get_next_sibling(rest))
    gtk_widget_set_visible(rest, FALSE);
  gtk_widget_set_visible(self->legend, count > 0);
}

static void
export_cb(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *extension)
{
  SpChart *self = SP_CHART(widget);

  for (SpChartFormat format = 0; format < SP_N_CHART_FORMATS && self->data; format++) {
    if (g_str_equal(g_variant_get_string(extension, NULL), sp_chart_format_extension(format)))
      sp_chart_save(widget, self->data, find_hidden(self), format);
  }
}

static int
measure_height(GtkWidget *child, int width)
{
  int height = 0;

  if (gtk_widget_should_layout(child))
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

/* It asks for no more width than it needs: a box would ask for the legend on one line. */
static void
sp_chart_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child)) {
    int width;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
      *minimum = MAX(*minimum, width);
    else
      *minimum += measure_height(child, for_size < 0 ? -1 : MAX(for_size, width));
  }
  *natural = *minimum;
  *minimum_baseline = *natural_baseline = -1;
}

static void
sp_chart_size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  SpChart *self = SP_CHART(widget);
  int top = measure_height(self->header, width);
  int legend = measure_height(self->legend, width);
  int plot = MAX(height - top - legend, measure_height(GTK_WIDGET(self->plot), width));

  gtk_widget_size_allocate(self->header, &(GtkAllocation){0, 0, width, top}, -1);
  gtk_widget_size_allocate(GTK_WIDGET(self->plot), &(GtkAllocation){0, top, width, plot}, -1);
  gtk_widget_size_allocate(self->legend, &(GtkAllocation){0, top + plot, width, legend}, -1);
}

static GtkSizeRequestMode
sp_chart_get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sp_chart_set_property(GObject *object, guint id, const GValue *value,
                      G_GNUC_UNUSED GParamSpec *property)
{
  SpChart *self = SP_CHART(object);

  if (id == PROP_CONTROLS) {
    adw_bin_set_child(self->controls, g_value_get_object(value));
    return;
  }
  self->compact = g_value_get_boolean(value);
  gtk_widget_set_visible(self->header, !self->compact);
  fill_legend(self);
}

static void
sp_chart_dispose(GObject *object)
{
  SpChart *self = SP_CHART(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), SP_TYPE_CHART);
  g_clear_pointer(&self->legend, gtk_widget_unparent);
  g_clear_pointer(&self->data, sp_chart_data_unref);
  g_clear_pointer(&self->off, g_hash_table_unref);

  G_OBJECT_CLASS(sp_chart_parent_class)->dispose(object);
}

static void
sp_chart_class_init(SpChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->set_property = sp_chart_set_property;
  object_class->dispose = sp_chart_dispose;
  widget_class->measure = sp_chart_measure;
  widget_class->size_allocate = sp_chart_size_allocate;
  widget_class->get_request_mode = sp_chart_get_request_mode;
  g_object_class_install_property(object_class, PROP_COMPACT,
                                  g_param_spec_boolean("compact", NULL, NULL, FALSE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property(object_class, PROP_CONTROLS,
                                  g_param_spec_object("controls", NULL, NULL, GTK_TYPE_WIDGET,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure(SP_TYPE_CHART_PLOT);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-chart.ui");
  gtk_widget_class_bind_template_child(widget_class, SpChart, header);
  gtk_widget_class_bind_template_child(widget_class, SpChart, title);
  gtk_widget_class_bind_template_child(widget_class, SpChart, controls);
  gtk_widget_class_bind_template_child(widget_class, SpChart, export);
  gtk_widget_class_bind_template_child(widget_class, SpChart, export_menu);
  gtk_widget_class_bind_template_child(widget_class, SpChart, plot);
  gtk_widget_class_install_action(widget_class, "chart.export", "s", export_cb);
  gtk_widget_class_set_css_name(widget_class, "chart");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_chart_init(SpChart *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_menu_button_fill_later(self->export, self->export_menu);
  self->off = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->legend = sp_wrap_box_new(0, 0);
  gtk_widget_add_css_class(self->legend, "legend");
  gtk_widget_set_parent(self->legend, GTK_WIDGET(self));
}

void
sp_chart_set_data(SpChart *self, SpChartData *data)
{
  g_return_if_fail(SP_IS_CHART(self));
  g_return_if_fail(data != NULL);

  sp_chart_data_ref(data);
  g_clear_pointer(&self->data, sp_chart_data_unref);
  self->data = data;
  sp_label_update(self->title, data->title);
  fill_legend(self);
  sp_chart_plot_show(self->plot, data, find_hidden(self));
}

const SpChartData *
sp_chart_get_data(SpChart *self)
{
  g_return_val_if_fail(SP_IS_CHART(self), NULL);

  return self->data;
}
