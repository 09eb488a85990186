/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-calculator.h"

/* How many calculators there are. */
guint sp_crawl_count_calculators(void);

/* The calculator at @index, in the order in which they are offered. */
const SpCrawlCalculator *sp_crawl_get_calculator(guint index);

/* The calculator with this id, in any case. The error lists those that there are. */
const SpCrawlCalculator *sp_crawl_find_calculator(const char *id, GError **error);
