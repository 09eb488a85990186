/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* The optimizer, the skill plan and the quest table, under one goal. */
#define SP_TYPE_PLAN_PAGE (sp_plan_page_get_type())
G_DECLARE_FINAL_TYPE(SpPlanPage, sp_plan_page, SP, PLAN_PAGE, GtkBox)

GtkWidget *sp_plan_page_new(SpDocument *document);
