/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-text-fields.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

static const char document_key[] = "sp-document";

static void
name_changed_cb(GtkEditable *entry, SpDocument *document)
{
  sp_document_type_name(document, gtk_editable_get_text(entry));
}

static void
refresh_name(GtkEditable *entry)
{
  SpDocument *document = g_object_get_data(G_OBJECT(entry), document_key);
  const char *name = sp_document_get_file(document)->name;

  if (g_str_equal(name, gtk_editable_get_text(entry)))
    return;
  g_signal_handlers_block_by_func(entry, name_changed_cb, document);
  gtk_editable_set_text(entry, name);
  g_signal_handlers_unblock_by_func(entry, name_changed_cb, document);
}

GtkWidget *
sp_name_entry_new(SpDocument *document)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name this build"),
                                  "enable-undo", FALSE, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class(entry, "build-name");
  sp_widget_set_label(entry, _("Build name"));
  g_object_set_data(G_OBJECT(entry), document_key, document);
  g_signal_connect(entry, "changed", G_CALLBACK(name_changed_cb), document);
  sp_widget_follow_now(entry, document, G_CALLBACK(refresh_name));
  return entry;
}

static char *
dup_text(GtkTextBuffer *buffer)
{
  char *text;

  g_object_get(buffer, "text", &text, NULL);
  return text;
}

static void
notes_changed_cb(GtkTextBuffer *buffer, SpDocument *document)
{
  g_autofree char *notes = dup_text(buffer);

  sp_document_type_notes(document, notes);
}

static void
refresh_notes(GtkTextView *view)
{
  SpDocument *document = g_object_get_data(G_OBJECT(view), document_key);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  const char *notes = sp_document_get_file(document)->notes;
  g_autofree char *shown = dup_text(buffer);

  if (g_str_equal(notes, shown))
    return;
  g_signal_handlers_block_by_func(buffer, notes_changed_cb, document);
  gtk_text_buffer_set_text(buffer, notes, -1);
  g_signal_handlers_unblock_by_func(buffer, notes_changed_cb, document);
}

GtkWidget *
sp_notes_view_new(SpDocument *document)
{
  GtkWidget *view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                   "top-margin", 6, "bottom-margin", 6, "left-margin", 8, "right-margin", 8, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));

  gtk_text_buffer_set_enable_undo(buffer, FALSE);
  sp_widget_set_label(view, _("Notes on this build"));
  g_object_set_data(G_OBJECT(view), document_key, document);
  g_signal_connect(buffer, "changed", G_CALLBACK(notes_changed_cb), document);
  sp_widget_follow_now(view, document, G_CALLBACK(refresh_notes));
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                      "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", 110, NULL);
}
