/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* The Crawl calculators, listed in a sidebar. It knows of no dNetHack build. */
#define SP_TYPE_CRAWL_WINDOW (sp_crawl_window_get_type())
G_DECLARE_FINAL_TYPE(SpCrawlWindow, sp_crawl_window, SP, CRAWL_WINDOW, AdwApplicationWindow)

/* A window on the first calculator, for the caller to present. */
GtkWindow *sp_crawl_window_new(GtkApplication *application);
