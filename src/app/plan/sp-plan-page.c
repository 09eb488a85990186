/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-plan-page.h"

#include "app/plan/sp-optimizer-panel.h"
#include "app/plan/sp-skills-panel.h"

struct _SpPlanPage {
  SpPanel parent_instance;

  GtkToggleButton *least_taken;
  GtkWidget *as_trained;
};

G_DEFINE_FINAL_TYPE(SpPlanPage, sp_plan_page, SP_TYPE_PANEL)

static void
goal_toggled_cb(SpPlanPage *self)
{
  bool least_taken = gtk_toggle_button_get_active(self->least_taken);

  sp_document_set_goal(sp_panel_get_document(self),
                       least_taken ? SP_GOAL_LEAST_TAKEN : SP_GOAL_MOST_DAMAGE);
}

static void
sp_plan_page_refresh(SpPanel *self)
{
  gtk_widget_set_visible(SP_PLAN_PAGE(self)->as_trained,
                         sp_document_get_forms_at(sp_panel_get_document(self)) != SP_RANK_UNSTATED);
}

static void
sp_plan_page_class_init(SpPlanPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_plan_page_refresh;

  g_type_ensure(SP_TYPE_OPTIMIZER_PANEL);
  g_type_ensure(SP_TYPE_SKILLS_PANEL);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-plan-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpPlanPage, least_taken);
  gtk_widget_class_bind_template_child(widget_class, SpPlanPage, as_trained);
  gtk_widget_class_bind_template_callback(widget_class, goal_toggled_cb);
}

static void
sp_plan_page_init(SpPlanPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
