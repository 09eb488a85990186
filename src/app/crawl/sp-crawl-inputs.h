/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-answer.h"

#include <adwaita.h>

/* A row for each input that a calculator declares. It holds the query.
 *
 * Signals:
 *   changed   the player changed an input */
#define SP_TYPE_CRAWL_INPUTS (sp_crawl_inputs_get_type())
G_DECLARE_FINAL_TYPE(SpCrawlInputs, sp_crawl_inputs, SP, CRAWL_INPUTS, AdwBin)

/* Makes the rows of @calculator, each at its default. Call it once. */
void sp_crawl_inputs_fill(SpCrawlInputs *self, const SpCrawlCalculator *calculator);

/* Lends the inputs as they are now. */
const SpCrawlQuery *sp_crawl_inputs_get_query(SpCrawlInputs *self);

/* Hides the rows that @answer ignores. */
void sp_crawl_inputs_show_used(SpCrawlInputs *self, const SpCrawlAnswer *answer);
