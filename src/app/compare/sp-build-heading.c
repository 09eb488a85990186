/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-build-heading.h"

#include "app/widgets/sp-text-flow.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpBuildHeading {
  GtkBox parent_instance;

  GtkWidget *name;
  GtkWidget *note;
  GtkWidget *baseline_mark;
  GtkWidget *baseline_button;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE(SpBuildHeading, sp_build_heading, GTK_TYPE_BOX)

static void
sp_build_heading_class_init(SpBuildHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-build-heading.ui");
  gtk_widget_class_bind_template_child(widget_class, SpBuildHeading, name);
  gtk_widget_class_bind_template_child(widget_class, SpBuildHeading, note);
  gtk_widget_class_bind_template_child(widget_class, SpBuildHeading, baseline_mark);
  gtk_widget_class_bind_template_child(widget_class, SpBuildHeading, baseline_button);
  gtk_widget_class_bind_template_child(widget_class, SpBuildHeading, remove_button);
  gtk_widget_class_set_css_name(widget_class, "buildheading");
}

static void
sp_build_heading_init(SpBuildHeading *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_text_flow_adopt_tree(self);
}

static void
aim_button(GtkWidget *button, const char *action, guint column)
{
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", column);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
}

GtkWidget *
sp_build_heading_new(guint column)
{
  SpBuildHeading *self = g_object_new(SP_TYPE_BUILD_HEADING, NULL);

  aim_button(self->baseline_button, "builds.use-as-baseline", column);
  aim_button(self->remove_button, "builds.remove", column);
  gtk_widget_set_visible(self->baseline_mark, column == 0);
  gtk_widget_set_visible(self->baseline_button, column > 0);
  return GTK_WIDGET(self);
}

void
sp_build_heading_show(SpBuildHeading *self, const char *name, const char *note, bool can_remove)
{
  g_autofree char *remove = g_strdup_printf(_("Remove “%s”"), name);

  sp_label_update(self->name, name);
  sp_label_update(self->note, note);
  sp_widget_set_tooltip(self->name, name);
  gtk_widget_set_visible(self->remove_button, can_remove);
  sp_widget_set_label(self->remove_button, remove);
}
