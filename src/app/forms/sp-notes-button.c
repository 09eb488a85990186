/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-notes-button.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpNotesButton {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE(SpNotesButton, sp_notes_button, ADW_TYPE_BIN)

static void
sp_notes_button_class_init(SpNotesButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-notes-button.ui");
  gtk_widget_class_bind_template_child(widget_class, SpNotesButton, button);
  gtk_widget_class_bind_template_child(widget_class, SpNotesButton, notes);
}

static void
sp_notes_button_init(SpNotesButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

void
sp_notes_button_show(SpNotesButton *self, const char *label, GStrv sentences)
{
  g_autofree char *text = NULL;

  g_return_if_fail(SP_IS_NOTES_BUTTON(self));

  text = g_strjoinv("\n\n", sentences);
  gtk_widget_set_visible(GTK_WIDGET(self), *sentences != NULL);
  if (g_strcmp0(label, gtk_menu_button_get_label(self->button)) != 0)
    gtk_menu_button_set_label(self->button, label);
  sp_label_update(self->notes, text);
}

void
sp_notes_button_show_omissions(SpNotesButton *self, GStrv sentences)
{
  const guint count = g_strv_length(sentences);
  g_autofree char *label =
      g_strdup_printf(ngettext("* %u effect left out", "* %u effects left out", count), count);

  sp_notes_button_show(self, label, sentences);
}
