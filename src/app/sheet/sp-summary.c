/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-summary.h"

#include "app/sheet/sp-guess-list.h"
#include "app/sheet/sp-notes-editor.h"
#include "app/sheet/sp-vitals.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-widgets.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>

struct _SpSummary {
  SpPanel parent_instance;

  GtkEditable *name;
  SpFold *notes;
  AdwBin *notes_bin;
  GtkWidget *who;
};

G_DEFINE_FINAL_TYPE(SpSummary, sp_summary, SP_TYPE_PANEL)

static void
name_changed_cb(SpSummary *self)
{
  sp_document_type_name(sp_panel_get_document(self), gtk_editable_get_text(self->name));
}

static void
name_inserted_cb(SpSummary *self, const char *text, int length)
{
  g_autofree char *message = NULL;

  if (g_utf8_strlen(gtk_editable_get_text(self->name), -1) + g_utf8_strlen(text, length) <=
      SP_NAME_LENGTH_MAX)
    return;
  message = g_strdup_printf(_("A name holds up to %d characters. Put the rest in the notes."),
                            SP_NAME_LENGTH_MAX);
  sp_document_say(sp_panel_get_document(self), message, false);
}

static void
show_character(SpSummary *self, const SpCharacter *character)
{
  /* Translators: "Level 14 elven Anachrononaut". */
  g_autofree char *text =
      g_strdup_printf(_("Level %d %s %s"), character->level, character->role->race_adjective,
                      sp_character_role_name(character));

  sp_label_update(self->who, text);
}

static void
show_name(SpSummary *self, const char *name)
{
  g_autofree char *printable = sp_text_printable(name);
  const char *shown = gtk_editable_get_text(self->name);

  if (g_str_equal(name, shown) || g_str_equal(printable, shown))
    return;
  g_signal_handlers_block_by_func(self->name, name_changed_cb, self);
  gtk_editable_set_text(self->name, printable);
  g_signal_handlers_unblock_by_func(self->name, name_changed_cb, self);
}

static void
sp_summary_refresh(SpPanel *panel)
{
  SpSummary *self = SP_SUMMARY(panel);
  const SpBuildFile *file = sp_document_get_file(sp_panel_get_document(self));

  show_character(self, &file->build.character);
  show_name(self, file->name);
  sp_fold_set_text(self->notes, *file->notes ? _("Notes") : _("Add notes"));
}

static void
sp_summary_class_init(SpSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_summary_refresh;

  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_GUESS_LIST);
  g_type_ensure(SP_TYPE_VITALS);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-summary.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSummary, name);
  gtk_widget_class_bind_template_child(widget_class, SpSummary, notes);
  gtk_widget_class_bind_template_child(widget_class, SpSummary, notes_bin);
  gtk_widget_class_bind_template_child(widget_class, SpSummary, who);
  gtk_widget_class_bind_template_callback(widget_class, name_changed_cb);
}

static void
sp_summary_init(SpSummary *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_entry_set_max_length(GTK_ENTRY(self->name), SP_NAME_LENGTH_MAX);
  g_signal_connect_swapped(gtk_editable_get_delegate(self->name), "insert-text",
                           G_CALLBACK(name_inserted_cb), self);
  sp_fold_set_panel(self->notes, self->notes_bin, SP_TYPE_NOTES_EDITOR);
}
