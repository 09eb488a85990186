/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-figure-drop-down.h"

void
sp_figure_drop_down_fill(GtkDropDown *drop_down, const SpFigure *figures, gsize count)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

  for (gsize i = 0; i < count; i++)
    gtk_string_list_append(names, sp_figure_name(figures[i]));
  gtk_drop_down_set_model(drop_down, G_LIST_MODEL(names));
}
