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
    {{0}, 0, {24, 0, 1, 1}},
    {{0}, 0, {4, 0.125, 1.25, 1}},
    {{7, 4}, 2, {3, 0, 1.4, 1}},
    {{0}, 0, {4, 0, 1.35, 1}},
    {{7, 4}, 2, {24, 0, 0.95, 1, true}},
    {{9, 4, 1, 4}, 4, {3, 0.5, 1.4, 1}},
    {{1, 4}, 2, {4, 0.125, 1.15, 1, true}},
    {{3, 4}, 2, {5, 0, 1.6, 0.5}},
};

static gsize
wrap_style(int style)
{
  return (gsize)MAX(style, 0) % G_N_ELEMENTS(styles);
}

static void
set_font(SpChartPen *self, const PangoFontDescription *base, double scale)
{
  g_autoptr(PangoFontDescription) font = pango_font_description_copy(base);
  double size = pango_font_description_get_size(font) * scale;
  int height;

  if (pango_font_description_get_size_is_absolute(font))
    pango_font_description_set_absolute_size(font, size);
  else
    pango_font_description_set_size(font, (int)size);
  pango_layout_set_font_description(self->layout, font);
  pango_layout_set_ellipsize(self->layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size(self->layout, NULL, &height);
  self->line = height;
}

void
sp_chart_pen_init_for_widget(SpChartPen *self, cairo_t *cr, GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default();

  *self = (SpChartPen){
      .cr = cr,
      .layout = gtk_widget_create_pango_layout(widget, NULL),
      .dark = adw_style_manager_get_dark(manager),
      .high_contrast = adw_style_manager_get_high_contrast(manager),
  };
  /* A number has no direction of its own, and its sign must stay in front. */
  pango_context_set_base_dir(pango_layout_get_context(self->layout), PANGO_DIRECTION_LTR);
  sp_compat_get_color(widget, &self->foreground);
  sp_compat_lookup_color(widget, "popover_bg_color", &self->background);
  set_font(self, pango_context_get_font_description(gtk_widget_get_pango_context(widget)),
           FONT_SCALE);
}

void
sp_chart_pen_init_for_paper(SpChartPen *self, cairo_t *cr)
{
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 10");

  *self = (SpChartPen){
      .cr = cr,
      .layout = pango_cairo_create_layout(cr),
      .foreground = {0.1F, 0.1F, 0.1F, 1},
      .background = {1, 1, 1, 1},
  };
  set_font(self, font, 1);
}

void
sp_chart_pen_clear(SpChartPen *self)
{
  g_clear_object(&self->layout);
}

static void
use_rgba(const SpChartPen *self, const GdkRGBA *color, double alpha)
{
  cairo_set_source_rgba(self->cr, color->red, color->green, color->blue, color->alpha * alpha);
}

void
sp_chart_pen_use_ink(const SpChartPen *self, SpChartInk ink)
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
sp_chart_pen_use_color(const SpChartPen *self, int style, double alpha)
{
  GdkRGBA color;

  sp_palette_color(style < 0 ? style : (int)wrap_style(style), self->dark, &color);
  use_rgba(self, &color, alpha);
}

double
sp_chart_pen_set_text(const SpChartPen *self, const char *text, bool bold, double max_width)
{
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  int width;

  pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
  if (bold)
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes(self->layout, attributes);
  pango_layout_set_width(self->layout, max_width > 0 ? pango_units_from_double(max_width) : -1);
  pango_layout_set_text(self->layout, text, -1);
  pango_layout_get_pixel_size(self->layout, &width, NULL);
  return width;
}

void
sp_chart_pen_show(const SpChartPen *self, double x, double y, SpChartInk ink)
{
  sp_chart_pen_use_ink(self, ink);
  cairo_move_to(self->cr, round(x), round(y));
  pango_cairo_show_layout(self->cr, self->layout);
  cairo_new_path(self->cr);
}

void
sp_chart_pen_rule(const SpChartPen *self, double x1, double y1, double x2, double y2,
                  SpChartInk ink)
{
  sp_chart_pen_use_ink(self, ink);
  cairo_set_line_width(self->cr, 1);
  cairo_move_to(self->cr, floor(x1) + 0.5, floor(y1) + 0.5);
  cairo_line_to(self->cr, floor(x2) + 0.5, floor(y2) + 0.5);
  cairo_stroke(self->cr);
}

void
sp_chart_pen_plate(const SpChartPen *self, double x, double y, double width, double height)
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
sp_chart_pen_stroke(const SpChartPen *self, int style)
{
  cairo_save(self->cr);
  sp_chart_pen_use_color(self, style, 1);
  cairo_set_line_width(self->cr, self->high_contrast ? 2.6 : 1.8);
  cairo_set_line_cap(self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash(self->cr, styles[wrap_style(style)].dashes, styles[wrap_style(style)].n_dashes, 0);
  cairo_stroke(self->cr);
  cairo_restore(self->cr);
}

void
sp_chart_pen_marker(const SpChartPen *self, int style, double x, double y, double radius)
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
sp_chart_pen_sample(const SpChartPen *self, int style, double x, double y, double width)
{
  if (width > self->line) {
    cairo_move_to(self->cr, x + 1, y);
    cairo_line_to(self->cr, x + width - 1, y);
    sp_chart_pen_stroke(self, style);
  }
  sp_chart_pen_marker(self, style, x + width / 2, y, self->line / 4);
}
