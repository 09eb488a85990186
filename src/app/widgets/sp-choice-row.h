/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-choice.h"

#include <gtk/gtk.h>

/* Makes the rows of a list of SpChoice. */
GtkListItemFactory *sp_choice_row_factory_new(void);
