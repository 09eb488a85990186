/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-property-list.h"

#include "app/widgets/sp-widgets.h"
#include "base/sp-text.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

struct _SpPropertyList {
  SpPanel parent_instance;

  GtkWidget *held;
  GtkWidget *lacking_heading;
  GtkWidget *lacking;
  GtkWidget *omissions;
};

G_DEFINE_FINAL_TYPE(SpPropertyList, sp_property_list, SP_TYPE_PANEL)

static void
add_note(GtkWidget *list, const SpPropertyNote *note)
{
  const SpPropertyInfo *info = sp_catalogue_record(SP_CATALOGUE_PROPERTIES, note->property);
  g_autofree char *name = sp_text_capitalize(g_strdup(info->name));
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append(GTK_BOX(row), sp_label_new(name, NULL));
  if (note->state != SP_PROPERTY_STATE_LACKING)
    gtk_box_append(GTK_BOX(row), sp_paragraph_new(note->source, "note"));
  gtk_box_append(GTK_BOX(list), row);
}

static void
sp_property_list_refresh(SpPanel *panel)
{
  SpPropertyList *self = SP_PROPERTY_LIST(panel);
  const SpReport *report = sp_panel_get_report(self);
  g_autoptr(GArray) notes = sp_review_properties(&report->build, report->options.rules);
  g_auto(GStrv) omissions = sp_omissions_list_about(report->omissions, SP_ASPECT_PROPERTIES);

  sp_widget_remove_children(self->held);
  sp_widget_remove_children(self->lacking);
  for (guint i = 0; i < notes->len; i++) {
    const SpPropertyNote *note = &g_array_index(notes, SpPropertyNote, i);

    add_note(note->state <= SP_PROPERTY_STATE_TEMPORARY ? self->held : self->lacking, note);
  }
  if (!gtk_widget_get_first_child(self->held))
    gtk_box_append(GTK_BOX(self->held), sp_label_new(_("None that matters in a fight"), "note"));
  gtk_widget_set_visible(self->lacking_heading, gtk_widget_get_first_child(self->lacking) != NULL);
  sp_label_update_lines(self->omissions, (const char *const *)omissions);
}

static void
sp_property_list_class_init(SpPropertyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_property_list_refresh;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-property-list.ui");
  gtk_widget_class_bind_template_child(widget_class, SpPropertyList, held);
  gtk_widget_class_bind_template_child(widget_class, SpPropertyList, lacking_heading);
  gtk_widget_class_bind_template_child(widget_class, SpPropertyList, lacking);
  gtk_widget_class_bind_template_child(widget_class, SpPropertyList, omissions);
}

static void
sp_property_list_init(SpPropertyList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
