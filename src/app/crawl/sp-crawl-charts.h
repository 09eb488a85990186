/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"
#include "crawl/sp-crawl-answer.h"

#include <gio/gio.h>

/* The distributions of an answer that has some. */
SpChartData *sp_crawl_chart_rolls(const SpCrawlAnswer *answer);

/* The comparison of a calculator that has one. It is over a thousand answers: call it off the main
 * thread. NULL once @cancellable is cancelled. */
SpChartData *sp_crawl_chart_comparison(const SpCrawlQuery *query, GCancellable *cancellable);
