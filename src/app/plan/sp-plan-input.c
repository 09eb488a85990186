/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-plan-input.h"

#include "app/plan/sp-plan-aim.h"

SpPlanInput *
sp_plan_input_new(gpointer panel)
{
  SpDocument *document = sp_panel_get_document(panel);
  SpPlanInput input = {sp_build_file_copy(sp_document_get_file(document)),
                       sp_plan_aim_get_objective(document), sp_plan_aim_get_essential(document)};

  return g_memdup2(&input, sizeof input);
}

void
sp_plan_input_free(gpointer self)
{
  sp_build_file_free(((SpPlanInput *)self)->file);
  g_free(self);
}

void
sp_plan_list_truncate(GtkListBox *list, guint length)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, (int)length));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
  gtk_widget_set_visible(GTK_WIDGET(list), length > 0);
}
