/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-frame.h"

/* The box of values beside the pointer or the keyboard's cursor. The cursor is an index into the
 * frame's spots. It picks every point at the same x. */

enum {
  SP_CHART_NO_CURSOR = -1,
};

/* The cursor for a pointer at @pointer, if it is near enough to anything. */
int sp_chart_readout_find(const SpChartFrame *frame, graphene_point_t pointer);

/* The cursor @steps places further right, stopping at either end. With no cursor, it starts from
 * the mark or else the left. */
int sp_chart_readout_move(const SpChartFrame *frame, int cursor, int steps);

/* What the box says, as one line of plain text. */
char *sp_chart_readout_describe(const SpChartFrame *frame, int cursor);

/* Draws the box, and a line through the points that it reads. */
void sp_chart_readout_paint(const SpChartFrame *frame, SpChartPen *pen, int cursor);
