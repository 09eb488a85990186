/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-plan-page.h"

#include "app/plan/sp-goal-bar.h"
#include "app/plan/sp-optimizer-panel.h"
#include "app/plan/sp-races-panel.h"
#include "app/plan/sp-skills-panel.h"
#include "app/plan/sp-upgrade-list.h"
#include "app/widgets/sp-scroller.h"

struct _SpPlanPage {
  SpPanel parent_instance;

  GtkWidget *goal_bar;
  GtkWidget *as_trained;
};

G_DEFINE_FINAL_TYPE(SpPlanPage, sp_plan_page, SP_TYPE_PANEL)

/* The races are compared against foes of their own, whatever the goal. */
static void
panel_changed_cb(SpPlanPage *self, GParamSpec *pspec G_GNUC_UNUSED, GtkStack *panels)
{
  GtkWidget *panel = gtk_stack_get_visible_child(panels);

  if (panel && self->goal_bar)
    gtk_widget_set_visible(self->goal_bar, !SP_IS_RACES_PANEL(panel));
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

  g_type_ensure(SP_TYPE_GOAL_BAR);
  g_type_ensure(SP_TYPE_OPTIMIZER_PANEL);
  g_type_ensure(SP_TYPE_RACES_PANEL);
  g_type_ensure(SP_TYPE_SKILLS_PANEL);
  g_type_ensure(SP_TYPE_UPGRADE_LIST);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-plan-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpPlanPage, as_trained);
  gtk_widget_class_bind_template_child(widget_class, SpPlanPage, goal_bar);
  gtk_widget_class_bind_template_callback(widget_class, panel_changed_cb);
}

static void
sp_plan_page_init(SpPlanPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
