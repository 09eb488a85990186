/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-text-cache.h"

#include <stdbool.h>

/* What the parts of a chart are drawn with, on the screen or in a file. */
typedef struct {
  cairo_t *cr;
  SpTextCache *texts;
  /* The text that was set last. */
  PangoLayout *layout;
  GdkRGBA foreground;
  GdkRGBA background;
  bool dark;
  bool high_contrast;
  /* The height of a line of text, by which all spacing goes. */
  double line;
} SpChartPen;

/* The strength of the foreground colour. */
typedef enum {
  SP_CHART_INK_TEXT,
  SP_CHART_INK_DIM,
  SP_CHART_INK_RULE,
  SP_CHART_INK_GRID,
} SpChartInk;

/* In the font and colours of @widget. @cr may be NULL, for measuring. */
void sp_chart_pen_init_for_widget(SpChartPen *self, cairo_t *cr, GtkWidget *widget);

/* Dark on white, whatever the desktop's style. */
void sp_chart_pen_init_for_paper(SpChartPen *self, cairo_t *cr);

void sp_chart_pen_clear(SpChartPen *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpChartPen, sp_chart_pen_clear)

/* These set the colour of what is drawn next: the foreground's, or that of a series' @style. */
void sp_chart_pen_use_ink(SpChartPen *self, SpChartInk ink);
void sp_chart_pen_use_color(SpChartPen *self, int style, double alpha);

/* Sets the text that sp_chart_pen_show() draws, cut to @max_width if that is positive, and gives
 * its width. */
double sp_chart_pen_set_text(SpChartPen *self, const char *text, bool bold, double max_width);

/* The same for text that wraps at @width. It gives its height. */
double sp_chart_pen_set_paragraph(SpChartPen *self, const char *text, double width,
                                  PangoAlignment alignment);

/* Draws that text from its top left corner. */
void sp_chart_pen_show(SpChartPen *self, double x, double y, SpChartInk ink);

/* A crisp line, one pixel wide, along either axis. */
void sp_chart_pen_rule(SpChartPen *self, double x1, double y1, double x2, double y2,
                       SpChartInk ink);

/* A box in the background colour, with a thin border. */
void sp_chart_pen_plate(SpChartPen *self, double x, double y, double width, double height);

/* Strokes the current path in the colour and dashes of @style. */
void sp_chart_pen_stroke(SpChartPen *self, int style);

/* Draws the marker of @style with its centre at @x, @y. */
void sp_chart_pen_marker(SpChartPen *self, int style, double x, double y, double radius);

/* What stands for @style in a legend: its marker, on a stretch of its line if @width allows. */
void sp_chart_pen_sample(SpChartPen *self, int style, double x, double y, double width);
