/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-stash-editor.h"

#include "app/sheet/sp-gear.h"
#include "app/sheet/sp-item-details.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpStashEditor {
  GtkBox parent_instance;

  SpDocument *document;
  /* The item that the details are for. */
  guint edited;

  GtkWidget *scroller;
  GtkWidget *list;
  GtkStringList *names;
  GtkSingleSelection *selection;
  AdwBin *details;
  GtkBox *actions;
  GtkWidget *use;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE(SpStashEditor, sp_stash_editor, GTK_TYPE_BOX)

static void
show_selected(SpStashEditor *self)
{
  guint index = gtk_single_selection_get_selected(self->selection);
  bool any = index != GTK_INVALID_LIST_POSITION;

  gtk_widget_set_visible(self->scroller, any);
  gtk_widget_set_sensitive(self->use, any);
  gtk_widget_set_sensitive(self->remove, any);
  if (index == self->edited)
    return;
  self->edited = index;
  adw_bin_set_child(self->details,
                    any ? sp_item_details_new((SpPlace){self->document, (int)index}) : NULL);
}

/* Only names that differ are replaced, so that the list keeps its place. */
static void
refresh(SpStashEditor *self)
{
  const GArray *stash = sp_document_get_file(self->document)->stash;
  guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->names));
  guint selected = self->edited == GTK_INVALID_LIST_POSITION ? 0 : self->edited;

  g_signal_handlers_block_by_func(self->selection, show_selected, self);
  if (listed > stash->len)
    gtk_string_list_splice(self->names, stash->len, listed - stash->len, NULL);
  for (guint i = 0; i < stash->len; i++) {
    g_autofree char *name = sp_item_describe(&g_array_index(stash, SpItem, i));

    if (g_strcmp0(name, gtk_string_list_get_string(self->names, i)) != 0)
      gtk_string_list_splice(self->names, i, i < listed, (const char *[]){name, NULL});
  }
  if (stash->len > 0)
    gtk_single_selection_set_selected(self->selection, MIN(selected, stash->len - 1));
  g_signal_handlers_unblock_by_func(self->selection, show_selected, self);
  show_selected(self);
}

static void
fill_items(GPtrArray *choices, gpointer data)
{
  sp_gear_add_all_choices(choices, SP_STASH_EDITOR(data)->document);
}

static void
item_picked_cb(SpStashEditor *self, SpChoice *choice)
{
  guint last;

  sp_gear_add_to_stash(self->document, choice->data);
  last = sp_document_get_file(self->document)->stash->len - 1;
  gtk_single_selection_set_selected(self->selection, last);
  gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", last);
}

static void
use_clicked_cb(SpStashEditor *self)
{
  sp_gear_use_from_stash(self->document, self->edited);
}

static void
remove_clicked_cb(SpStashEditor *self)
{
  sp_gear_remove_from_stash(self->document, self->edited);
}

static void
sp_stash_editor_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), SP_TYPE_STASH_EDITOR);

  G_OBJECT_CLASS(sp_stash_editor_parent_class)->dispose(object);
}

static void
sp_stash_editor_class_init(SpStashEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_stash_editor_dispose;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-stash-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, scroller);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, list);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, names);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, selection);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, details);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, actions);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, use);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, remove);
  gtk_widget_class_bind_template_callback(widget_class, use_clicked_cb);
  gtk_widget_class_bind_template_callback(widget_class, remove_clicked_cb);
}

static void
sp_stash_editor_init(SpStashEditor *self)
{
  GtkWidget *add = sp_picker_new(_("Add to the stash"), fill_items, self);

  gtk_widget_init_template(GTK_WIDGET(self));
  self->edited = GTK_INVALID_LIST_POSITION;
  g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(show_selected), self,
                          G_CONNECT_SWAPPED);

  sp_picker_set_text(SP_PICKER(add), _("Add an item"));
  gtk_widget_set_hexpand(add, TRUE);
  g_signal_connect_swapped(add, "picked", G_CALLBACK(item_picked_cb), self);
  gtk_box_prepend(self->actions, add);
}

GtkWidget *
sp_stash_editor_new(SpDocument *document)
{
  SpStashEditor *self = g_object_new(SP_TYPE_STASH_EDITOR, NULL);

  self->document = document;
  sp_widget_follow_now(self, document, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
