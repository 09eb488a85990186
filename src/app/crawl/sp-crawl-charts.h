/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"
#include "crawl/sp-crawl-answer.h"

#include <gio/gio.h>

/* A chart of the chance of each value, for the random amounts in @answer. It must have some. */
SpChartData *sp_crawl_chart_rolls(const SpCrawlAnswer *answer);

/* A chart of one figure against one input, with a line for each choice, such as each bolt spell.
 * The calculator must declare such a comparison. It takes over a thousand answers, so call it off
 * the main thread. NULL once @cancellable is cancelled. */
SpChartData *sp_crawl_chart_comparison(const SpCrawlQuery *query, GCancellable *cancellable);
