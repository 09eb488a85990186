/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-budget.h"

#include <gtk/gtk.h>

/* A bar and Cancel for the work of the SpPanel around it, and Search Again after that. It is hidden
 * while nothing runs, and for a search that ends at once.
 *
 * Signals:
 *   slow()       it has come into view
 *   cancelled()  the player has stopped the panel's work */
#define SP_TYPE_SEARCH_PROGRESS (sp_search_progress_get_type())
G_DECLARE_FINAL_TYPE(SpSearchProgress, sp_search_progress, SP, SEARCH_PROGRESS, GtkBox)

/* Call it as the panel starts its work. The search reports to the result, and frees it with
 * g_atomic_rc_box_release(). */
SpOptimizerProgress *sp_search_progress_start(SpSearchProgress *self);

/* Call it when the answer has come. */
void sp_search_progress_finish(SpSearchProgress *self);
