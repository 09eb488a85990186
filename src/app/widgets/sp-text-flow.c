/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-text-flow.h"

enum {
  /* The least width of a label that may break anywhere and has none of its own. */
  LEAST_CHARS = 3,
};

/* The size of a label's text, in pixels. */
typedef struct {
  /* Of the layout that was measured. */
  guint serial;
  int least_width;
  int natural_width;
  /* With no line wrapped. */
  int whole_width;
  int whole_height;
  int baseline;
} TextSize;

static const char size_key[] = "sp-text-size";
static const char box_layout_key[] = "sp-box-layout";

static GtkSizeRequestMode
get_request_mode(GtkWidget *widget G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Gives the label's own layout if it has that width, since that is the one to be drawn. */
static PangoLayout *
wrap_at(PangoLayout *layout, int width)
{
  const int units = width < 0 ? -1 : width * PANGO_SCALE;
  PangoLayout *copy;

  if (pango_layout_get_width(layout) == units)
    return g_object_ref(layout);
  copy = pango_layout_copy(layout);
  pango_layout_set_width(copy, units);
  return copy;
}

/* A font remembers its metrics, where each label's context would work them out anew. */
static int
measure_chars(PangoContext *context, int count)
{
  g_autoptr(PangoFont) font =
      pango_context_load_font(context, pango_context_get_font_description(context));
  PangoFontMetrics *metrics = pango_font_get_metrics(font, NULL);
  const int width = MAX(pango_font_metrics_get_approximate_char_width(metrics),
                        pango_font_metrics_get_approximate_digit_width(metrics));

  pango_font_metrics_unref(metrics);
  return PANGO_PIXELS_CEIL(count * width);
}

static int
measure_least_width(GtkLabel *label, PangoLayout *layout, int whole_width)
{
  const int chars = gtk_label_get_width_chars(label);
  g_autoptr(PangoLayout) narrowest = NULL;
  int width;

  if (gtk_label_get_wrap_mode(label) != PANGO_WRAP_WORD && chars > 0)
    return measure_chars(pango_layout_get_context(layout), chars);
  if (gtk_label_get_wrap_mode(label) != PANGO_WRAP_WORD) {
    width = measure_chars(pango_layout_get_context(layout), LEAST_CHARS);
    return MIN(width, whole_width);
  }
  width = chars > 0 ? measure_chars(pango_layout_get_context(layout), chars) : 0;
  if (!strpbrk(gtk_label_get_text(label), " -/"))
    return MAX(width, whole_width);
  narrowest = wrap_at(layout, width);
  pango_layout_get_pixel_size(narrowest, &whole_width, NULL);
  return MAX(width, whole_width);
}

static const TextSize *
get_text_size(GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout(label);
  TextSize *size = g_object_get_data(G_OBJECT(layout), size_key);
  const int most_chars = gtk_label_get_max_width_chars(label);
  g_autoptr(PangoLayout) whole = NULL;

  if (size && size->serial == pango_layout_get_serial(layout))
    return size;
  size = g_new(TextSize, 1);
  g_object_set_data_full(G_OBJECT(layout), size_key, size, g_free);

  whole = wrap_at(layout, -1);
  pango_layout_get_pixel_size(whole, &size->whole_width, &size->whole_height);
  size->baseline = pango_layout_get_baseline(whole) / PANGO_SCALE;
  size->least_width = measure_least_width(label, layout, size->whole_width);
  size->natural_width = size->whole_width;
  if (most_chars >= 0) {
    const int most = measure_chars(pango_layout_get_context(layout), most_chars);

    size->natural_width = MIN(size->natural_width, most);
  }
  size->natural_width = MAX(size->natural_width, size->least_width);
  size->serial = pango_layout_get_serial(layout);
  return size;
}

static void
measure_label(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  const TextSize *size = get_text_size(GTK_LABEL(widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = size->least_width;
    *natural = size->natural_width;
    *minimum_baseline = *natural_baseline = -1;
    return;
  }
  *minimum = size->whole_height;
  if (for_size >= 0 && for_size < size->whole_width) {
    g_autoptr(PangoLayout) wrapped = wrap_at(gtk_label_get_layout(GTK_LABEL(widget)), for_size);

    pango_layout_get_pixel_size(wrapped, NULL, minimum);
  }
  *natural = *minimum;
  *minimum_baseline = *natural_baseline = size->baseline;
}

static void
allocate_label(GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS(widget)->size_allocate(widget, width, height, baseline);
}

bool
sp_text_flow_is_used(void)
{
  return gtk_get_minor_version() <= 14;
}

void
sp_text_flow_adopt_label(GtkLabel *label)
{
  g_return_if_fail(GTK_IS_LABEL(label));

  if (sp_text_flow_is_used() && gtk_label_get_wrap(label) &&
      gtk_label_get_ellipsize(label) == PANGO_ELLIPSIZE_NONE &&
      !gtk_widget_get_layout_manager(GTK_WIDGET(label)))
    gtk_widget_set_layout_manager(
        GTK_WIDGET(label), gtk_custom_layout_new(get_request_mode, measure_label, allocate_label));
}

static void
measure_column(GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
               int *minimum_baseline, int *natural_baseline)
{
  GtkLayoutManager *layout = g_object_get_data(G_OBJECT(box), box_layout_key);

  GTK_LAYOUT_MANAGER_GET_CLASS(layout)->measure(
      layout, box, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum,
      natural, minimum_baseline, natural_baseline);
}

static void
allocate_column(GtkWidget *box, int width, int height, int baseline)
{
  GtkLayoutManager *layout = g_object_get_data(G_OBJECT(box), box_layout_key);

  GTK_LAYOUT_MANAGER_GET_CLASS(layout)->allocate(layout, box, width, height, baseline);
}

static bool
is_box(GtkWidget *widget, GtkOrientation orientation)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(widget);

  return GTK_IS_BOX_LAYOUT(layout) &&
         gtk_orientable_get_orientation(GTK_ORIENTABLE(layout)) == orientation;
}

static void
adopt_column(GtkWidget *box)
{
  g_object_set_data_full(G_OBJECT(box), box_layout_key,
                         g_object_ref(gtk_widget_get_layout_manager(box)), g_object_unref);
  gtk_widget_set_layout_manager(
      box, gtk_custom_layout_new(get_request_mode, measure_column, allocate_column));
}

void
sp_text_flow_adopt_tree(gpointer root)
{
  g_return_if_fail(GTK_IS_WIDGET(root));

  if (!sp_text_flow_is_used())
    return;
  if (GTK_IS_LABEL(root))
    sp_text_flow_adopt_label(root);
  for (GtkWidget *child = gtk_widget_get_first_child(root); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (is_box(root, GTK_ORIENTATION_HORIZONTAL) && is_box(child, GTK_ORIENTATION_VERTICAL))
      adopt_column(child);
    sp_text_flow_adopt_tree(child);
  }
}
