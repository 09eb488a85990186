/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-threats-page.h"

#include "app/threats/sp-target-view.h"
#include "app/threats/sp-threat-list.h"

struct _SpThreatsPage {
  SpPanel parent_instance;

  GtkStack *views;
};

G_DEFINE_FINAL_TYPE(SpThreatsPage, sp_threats_page, SP_TYPE_PANEL)

static void
target_chosen_cb(SpThreatsPage *self)
{
  gtk_stack_set_visible_child_name(self->views, "target");
  gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static void
sp_threats_page_class_init(SpThreatsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(SP_TYPE_TARGET_VIEW);
  g_type_ensure(SP_TYPE_THREAT_LIST);
  gtk_widget_class_set_css_name(widget_class, "threatspage");
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-threats-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpThreatsPage, views);
  gtk_widget_class_bind_template_callback(widget_class, target_chosen_cb);
}

static void
sp_threats_page_init(SpThreatsPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
