/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* Which form wins when: the damage of an attack, the length of a fight, and sweeps. */
#define SP_TYPE_CHARTS_PAGE (sp_charts_page_get_type())
G_DECLARE_FINAL_TYPE(SpChartsPage, sp_charts_page, SP, CHARTS_PAGE, GtkWidget)

GtkWidget *sp_charts_page_new(SpDocument *document);
