/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-pen.h"

#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-palette.h"

#include <math.h>

/* Chart text is a little smaller than the text around it. */
#define FONT_SCALE 0.88

/* A marker is a regular polygon, or a star where the inner radius is less than 1. */
typedef struct {
  int corners;
  double turn;
  double size;
  double inner;
  bool hollow;
} Marker;

/* Dashes and markers tell the series apart where colour does not. */
static const struct {
  double dashes[4];
  int n_dashes;
  Marker marker;
} styles[] = {
    {{0}, 0, {12, 0, 1, 1}},
    {{0}, 0, {4, 0.125, 1.25, 1}},
    {{8.5, 2.5}, 2, {3, 0, 1.4, 1}},
    {{0}, 0, {4, 0, 1.35, 1}},
    {{8.5, 2.5}, 2, {12, 0, 0.95, 1, true}},
    {{10.5, 2.5, 2.5, 2.5}, 4, {3, 0.5, 1.4, 1}},
    {{2.5, 2.5}, 2, {4, 0.125, 1.15, 1, true}},
    {{4.5, 2.5}, 2, {5, 0, 1.6, 0.5}},
};

static gsize
wrap_style(int style)
{
  return (gsize)MAX(style, 0) % G_N_ELEMENTS(styles);
}

static void
measure_line(SpChartPen *self)
{
  int height;

  pango_layout_get_pixel_size(sp_text_cache_shape(self->texts, "0", SP_TEXT_PLAIN, 0), NULL,
                              &height);
  self->line = height;
}

/* The widget keeps them from one drawing to the next. */
static SpTextCache *
get_texts(GtkWidget *widget)
{
  static const char key[] = "sp-chart-texts";

  if (!g_object_get_data(G_OBJECT(widget), key))
    g_object_set_data_full(G_OBJECT(widget), key,
                           sp_text_cache_new(gtk_widget_get_pango_context(widget), FONT_SCALE),
                           (GDestroyNotify)sp_text_cache_unref);
  return g_object_get_data(G_OBJECT(widget), key);
}

void
sp_chart_pen_init_for_widget(SpChartPen *self, cairo_t *cr, GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default();

  *self = (SpChartPen){
      .cr = cr,
      .texts = sp_text_cache_ref(get_texts(widget)),
      .dark = adw_style_manager_get_dark(manager),
      .high_contrast = adw_style_manager_get_high_contrast(manager),
  };
  /* A number has no direction of its own, and its sign must stay in front. */
  pango_context_set_base_dir(gtk_widget_get_pango_context(widget), PANGO_DIRECTION_LTR);
  sp_compat_get_color(widget, &self->foreground);
  sp_compat_lookup_color(widget, "popover_bg_color", &self->background);
  measure_line(self);
}

void
sp_chart_pen_init_for_paper(SpChartPen *self, cairo_t *cr)
{
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 10");
  PangoContext *context = pango_cairo_create_context(cr);

  pango_context_set_font_description(context, font);
  *self = (SpChartPen){
      .cr = cr,
      .texts = sp_text_cache_new(context, 1),
      .foreground = {0.1F, 0.1F, 0.1F, 1},
      .background = {1, 1, 1, 1},
  };
  g_object_unref(context);
  measure_line(self);
}

void
sp_chart_pen_clear(SpChartPen *self)
{
  g_clear_object(&self->layout);
  g_clear_pointer(&self->texts, sp_text_cache_unref);
}

static void
use_rgba(SpChartPen *self, const GdkRGBA *color, double alpha)
{
  cairo_set_source_rgba(self->cr, color->red, color->green, color->blue, color->alpha * alpha);
}

void
sp_chart_pen_use_ink(SpChartPen *self, SpChartInk ink)
{
  /* As usual, then in high contrast. */
  static const double strengths[][2] = {
      [SP_CHART_INK_TEXT] = {1, 1},
      [SP_CHART_INK_DIM] = {0.75, 1},
      [SP_CHART_INK_RULE] = {0.4, 0.9},
      [SP_CHART_INK_GRID] = {0.1, 0.35},
  };

  use_rgba(self, &self->foreground, strengths[ink][self->high_contrast]);
}

void
sp_chart_pen_use_color(SpChartPen *self, int style, double alpha)
{
  GdkRGBA color;

  sp_palette_color(style < 0 ? style : (int)wrap_style(style), self->dark, &color);
  use_rgba(self, &color, alpha);
}

double
sp_chart_pen_set_text(SpChartPen *self, const char *text, bool bold, double max_width)
{
  int width;

  g_set_object(&self->layout,
               sp_text_cache_shape(self->texts, text, bold ? SP_TEXT_BOLD : SP_TEXT_PLAIN,
                                   (int)ceil(max_width)));
  pango_layout_get_pixel_size(self->layout, &width, NULL);
  return width;
}

double
sp_chart_pen_set_paragraph(SpChartPen *self, const char *text, double width,
                           PangoAlignment alignment)
{
  int height;

  g_clear_object(&self->layout);
  self->layout = pango_layout_copy(sp_text_cache_shape(self->texts, text, SP_TEXT_PLAIN, 0));
  pango_layout_set_single_paragraph_mode(self->layout, FALSE);
  pango_layout_set_ellipsize(self->layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(self->layout, pango_units_from_double(width));
  pango_layout_set_alignment(self->layout, alignment);
  pango_layout_get_pixel_size(self->layout, NULL, &height);
  return height;
}

void
sp_chart_pen_show(SpChartPen *self, double x, double y, SpChartInk ink)
{
  sp_chart_pen_use_ink(self, ink);
  cairo_move_to(self->cr, round(x), round(y));
  pango_cairo_show_layout(self->cr, self->layout);
  cairo_new_path(self->cr);
}

void
sp_chart_pen_rule(SpChartPen *self, double x1, double y1, double x2, double y2, SpChartInk ink)
{
  sp_chart_pen_use_ink(self, ink);
  cairo_set_line_width(self->cr, 1);
  cairo_move_to(self->cr, floor(x1) + 0.5, floor(y1) + 0.5);
  cairo_line_to(self->cr, floor(x2) + 0.5, floor(y2) + 0.5);
  cairo_stroke(self->cr);
}

void
sp_chart_pen_plate(SpChartPen *self, double x, double y, double width, double height)
{
  const double radius = 6;
  double left = floor(x) + 0.5 + radius;
  double top = floor(y) + 0.5 + radius;
  double right = left + round(width) - 2 * radius;
  double bottom = top + round(height) - 2 * radius;

  cairo_new_sub_path(self->cr);
  cairo_arc(self->cr, right, top, radius, -G_PI_2, 0);
  cairo_arc(self->cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc(self->cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc(self->cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(self->cr);
  use_rgba(self, &self->background, 0.96);
  cairo_fill_preserve(self->cr);
  sp_chart_pen_use_ink(self, SP_CHART_INK_RULE);
  cairo_set_line_width(self->cr, 1);
  cairo_stroke(self->cr);
}

void
sp_chart_pen_stroke(SpChartPen *self, int style)
{
  cairo_save(self->cr);
  sp_chart_pen_use_color(self, style, 1);
  cairo_set_line_width(self->cr, self->high_contrast ? 2.6 : 1.8);
  /* Round ends and joins look the same at this width, and take longer to draw. */
  cairo_set_line_join(self->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_dash(self->cr, styles[wrap_style(style)].dashes, styles[wrap_style(style)].n_dashes, 0);
  cairo_stroke(self->cr);
  cairo_restore(self->cr);
}

void
sp_chart_pen_marker(SpChartPen *self, int style, double x, double y, double radius)
{
  const Marker *marker = &styles[wrap_style(style)].marker;
  int n_vertices = marker->inner < 1 ? 2 * marker->corners : marker->corners;

  cairo_new_path(self->cr);
  for (int i = 0; i < n_vertices; i++) {
    double angle = 2 * G_PI * (marker->turn + (double)i / n_vertices);
    double reach = radius * marker->size * (i % 2 ? marker->inner : 1);

    cairo_line_to(self->cr, x + reach * sin(angle), y - reach * cos(angle));
  }
  cairo_close_path(self->cr);
  if (marker->hollow) {
    use_rgba(self, &self->background, 1);
    cairo_fill_preserve(self->cr);
  }
  sp_chart_pen_use_color(self, style, 1);
  cairo_set_line_width(self->cr, 1.8);
  if (marker->hollow)
    cairo_stroke(self->cr);
  else
    cairo_fill(self->cr);
}

void
sp_chart_pen_sample(SpChartPen *self, int style, double x, double y, double width)
{
  if (width > self->line) {
    cairo_move_to(self->cr, x + 1, y);
    cairo_line_to(self->cr, x + width - 1, y);
    sp_chart_pen_stroke(self, style);
  }
  sp_chart_pen_marker(self, style, x + width / 2, y, self->line / 4);
}
