/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-answer.h"

#include <adwaita.h>

/* The outputs that a calculator declares, a card for each section. */
#define SP_TYPE_CRAWL_FIGURES (sp_crawl_figures_get_type())
G_DECLARE_FINAL_TYPE(SpCrawlFigures, sp_crawl_figures, SP, CRAWL_FIGURES, AdwBin)

/* Every answer must be from one calculator. */
void sp_crawl_figures_show(SpCrawlFigures *self, const SpCrawlAnswer *answer);
