/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-notes-editor.h"

#include <glib/gi18n.h>

struct _SpNotesEditor {
  SpPanel parent_instance;

  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE(SpNotesEditor, sp_notes_editor, SP_TYPE_PANEL)

static char *
dup_text(SpNotesEditor *self)
{
  char *text;

  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

/* Text that would not all fit is refused whole, so the player still has it to cut down. */
static void
insert_text_cb(SpNotesEditor *self, GtkTextIter *at G_GNUC_UNUSED, const char *text, int length)
{
  g_autofree char *message = NULL;

  if (gtk_text_buffer_get_char_count(self->buffer) + g_utf8_strlen(text, length) <=
      SP_NOTES_LENGTH_MAX)
    return;
  g_signal_stop_emission_by_name(self->buffer, "insert-text");
  message =
      g_strdup_printf(_("That does not fit: notes hold up to %d characters"), SP_NOTES_LENGTH_MAX);
  sp_document_say(sp_panel_get_document(self), message, false);
}

static void
text_changed_cb(SpNotesEditor *self)
{
  g_autofree char *notes = dup_text(self);

  sp_document_type_notes(sp_panel_get_document(self), notes);
}

static void
sp_notes_editor_refresh(SpPanel *panel)
{
  SpNotesEditor *self = SP_NOTES_EDITOR(panel);
  const char *notes = sp_document_get_file(sp_panel_get_document(self))->notes;
  g_autofree char *shown = dup_text(self);

  if (g_str_equal(notes, shown))
    return;
  g_signal_handlers_block_by_func(self->buffer, text_changed_cb, self);
  gtk_text_buffer_set_text(self->buffer, notes, -1);
  g_signal_handlers_unblock_by_func(self->buffer, text_changed_cb, self);
}

static void
sp_notes_editor_class_init(SpNotesEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_notes_editor_refresh;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-notes-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, SpNotesEditor, buffer);
  gtk_widget_class_bind_template_callback(widget_class, insert_text_cb);
  gtk_widget_class_bind_template_callback(widget_class, text_changed_cb);
}

static void
sp_notes_editor_init(SpNotesEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
