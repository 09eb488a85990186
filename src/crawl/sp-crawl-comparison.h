/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-answer.h"

#include <gio/gio.h>

typedef struct {
  /* Of the choice that it stands for. */
  const char *name;
  /* Of double: the output at each value of the input that is swept, from the lowest. */
  GArray *values;
} SpCrawlLine;

/* The lines of the calculator's comparison, as an array of SpCrawlLine. Choices that ignore the
 * swept input have none. Inputs that @query's own choice ignores are taken at their initial values,
 * so that nothing out of sight moves a line. NULL once @cancellable is cancelled. */
GArray *sp_crawl_compare(const SpCrawlQuery *query, GCancellable *cancellable);
