/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-figures.h"

#include <gtk/gtk.h>

/* Makes @drop_down offer @figures by name, in their order. */
void sp_figure_drop_down_fill(GtkDropDown *drop_down, const SpFigure *figures, gsize count);
