/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* The open build against other builds, or by the wiki's rules against the game's. */
#define SP_TYPE_COMPARE_PAGE (sp_compare_page_get_type())
G_DECLARE_FINAL_TYPE(SpComparePage, sp_compare_page, SP, COMPARE_PAGE, GtkWidget)

GtkWidget *sp_compare_page_new(SpDocument *document);
