/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-plan-page.h"

#include "app/plan/sp-optimizer-panel.h"
#include "app/plan/sp-quest-panel.h"
#include "app/plan/sp-skills-panel.h"

#include <glib/gi18n.h>

struct _SpPlanPage {
  GtkBox parent_instance;

  GtkStack *panels;
  GtkToggleButton *least_taken;
};

G_DEFINE_FINAL_TYPE(SpPlanPage, sp_plan_page, GTK_TYPE_BOX)

static void
goal_toggled_cb(SpPlanPage *self)
{
  bool least_taken = gtk_toggle_button_get_active(self->least_taken);

  for (GtkWidget *panel = gtk_widget_get_first_child(GTK_WIDGET(self->panels)); panel;
       panel = gtk_widget_get_next_sibling(panel))
    sp_plan_panel_set_goal(SP_PLAN_PANEL(panel),
                           least_taken ? SP_GOAL_LEAST_TAKEN : SP_GOAL_MOST_DAMAGE);
}

static void
add_panel(SpPlanPage *self, GType type, SpDocument *document, const char *name, const char *title)
{
  gtk_stack_add_titled(self->panels, sp_plan_panel_new(type, document), name, title);
}

static void
sp_plan_page_class_init(SpPlanPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-plan-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpPlanPage, panels);
  gtk_widget_class_bind_template_child(widget_class, SpPlanPage, least_taken);
  gtk_widget_class_bind_template_callback(widget_class, goal_toggled_cb);
}

static void
sp_plan_page_init(SpPlanPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
sp_plan_page_new(SpDocument *document)
{
  SpPlanPage *self = g_object_new(SP_TYPE_PLAN_PAGE, NULL);

  add_panel(self, SP_TYPE_OPTIMIZER_PANEL, document, "optimizer", _("Optimizer"));
  add_panel(self, SP_TYPE_SKILLS_PANEL, document, "skills", _("Skills"));
  add_panel(self, SP_TYPE_QUEST_PANEL, document, "quest", _("Quest"));
  return GTK_WIDGET(self);
}
