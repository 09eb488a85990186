/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-upgrade-row.h"

#include "app/widgets/sp-text-flow.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpUpgradeRow {
  GtkListBoxRow parent_instance;

  GtkWidget *change;
  GtkWidget *details;
  GtkWidget *costs;
  GtkWidget *omissions;
  GtkWidget *value;
  GtkWidget *gain;
  GtkWidget *button;
  GtkWidget *verb;
};

G_DEFINE_FINAL_TYPE(SpUpgradeRow, sp_upgrade_row, GTK_TYPE_LIST_BOX_ROW)

static void
sp_upgrade_row_class_init(SpUpgradeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-upgrade-row.ui");
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, change);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, details);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, costs);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, omissions);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, value);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, gain);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, button);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeRow, verb);
}

static void
sp_upgrade_row_init(SpUpgradeRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_text_flow_adopt_tree(self);
}

GtkWidget *
sp_upgrade_row_new(guint index)
{
  SpUpgradeRow *self = g_object_new(SP_TYPE_UPGRADE_ROW, NULL);

  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "u", index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), "upgrades.apply");
  return GTK_WIDGET(self);
}

void
sp_upgrade_row_show(SpUpgradeRow *self, const SpUpgradeNotes *notes, const char *verb)
{
  g_autofree char *details = notes->stance ? g_strjoin(" ", notes->stance, notes->benefits, NULL)
                                           : g_strdup(notes->benefits);
  g_autofree char *value = g_strconcat(notes->value, notes->omissions ? "*" : "", NULL);
  g_autofree char *name = g_strdup_printf(_("%s: %s"), verb, notes->change);

  sp_label_update(self->change, notes->change);
  sp_label_update(self->details, details);
  sp_label_update(self->costs, notes->costs);
  sp_label_update(self->value, value);
  sp_label_update(self->omissions, notes->omissions);
  sp_label_update(self->gain, notes->gain);
  sp_label_update(self->verb, verb);
  sp_widget_set_label(self->button, name);
}
