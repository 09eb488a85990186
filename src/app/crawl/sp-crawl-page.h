/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-calculator.h"

#include <adwaita.h>

/* One calculator: its inputs, and beside them its charts, figures and notes. */
#define SP_TYPE_CRAWL_PAGE (sp_crawl_page_get_type())
G_DECLARE_FINAL_TYPE(SpCrawlPage, sp_crawl_page, SP, CRAWL_PAGE, AdwBin)

/* It starts with the answer for the default inputs. */
GtkWidget *sp_crawl_page_new(const SpCrawlCalculator *calculator);
