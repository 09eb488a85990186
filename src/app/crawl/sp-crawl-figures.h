/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-answer.h"

#include <adwaita.h>

/* The outputs that a calculator declares, a card for each section. */
#define SP_TYPE_CRAWL_FIGURES (sp_crawl_figures_get_type())
G_DECLARE_FINAL_TYPE(SpCrawlFigures, sp_crawl_figures, SP, CRAWL_FIGURES, AdwBin)

/* Shows the figures of @answer, and hides those that do not apply. The first answer decides which
 * cards there are, so every later one must be from the same calculator. */
void sp_crawl_figures_show(SpCrawlFigures *self, const SpCrawlAnswer *answer);
