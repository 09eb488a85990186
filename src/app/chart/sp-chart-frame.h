/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-pen.h"
#include "app/chart/sp-chart-ruler.h"

/* A chart fitted to a size: which points show, and where its axes lie. It borrows the data. */
typedef struct {
  const SpChartData *data;
  SpChartSeriesSet hidden;
  /* Of SpChartSpot. If there are none, the rulers are not set. */
  GArray *spots;
  double width;
  double height;
  SpChartRuler x;
  SpChartRuler y;
  /* A first bar that would flatten all the others runs off the top. This is its height, or 0. */
  double cut_peak;
} SpChartFrame;

/* Fits the series of @data that are not @hidden to a size in pixels. @pen measures the labels. */
void sp_chart_frame_init(SpChartFrame *self, SpChartPen *pen, const SpChartData *data,
                         SpChartSeriesSet hidden, double width, double height);
void sp_chart_frame_clear(SpChartFrame *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpChartFrame, sp_chart_frame_clear)

static inline const SpChartSpot *
sp_chart_frame_spot(const SpChartFrame *self, guint index)
{
  return &g_array_index(self->spots, SpChartSpot, index);
}

/* Where a point is drawn; one that runs off the top is held there. */
graphene_point_t sp_chart_frame_place(const SpChartFrame *self, const SpChartPoint *point);

/* The grid, the ticks, the titles and the mark. */
void sp_chart_frame_paint(const SpChartFrame *self, SpChartPen *pen);
