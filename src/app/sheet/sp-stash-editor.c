/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-stash-editor.h"

#include "app/sheet/sp-gear.h"
#include "app/sheet/sp-item-details.h"
#include "app/widgets/sp-picker.h"

#include <glib/gi18n.h>

struct _SpStashEditor {
  SpPanel parent_instance;

  /* The item that the details are for. */
  guint edited;

  GtkWidget *list;
  GtkStringList *names;
  GtkSingleSelection *selection;
  AdwBin *details;
  SpPicker *add;
  GtkWidget *use;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE(SpStashEditor, sp_stash_editor, SP_TYPE_PANEL)

static void
show_selected(SpStashEditor *self)
{
  guint index = gtk_single_selection_get_selected(self->selection);
  bool any = index != GTK_INVALID_LIST_POSITION;

  gtk_widget_set_sensitive(self->use, any);
  gtk_widget_set_sensitive(self->remove, any);
  if (index == self->edited)
    return;
  self->edited = index;
  adw_bin_set_child(self->details,
                    any ? sp_item_details_new((SpPlace){sp_panel_get_document(self), (int)index})
                        : NULL);
}

/* Only names that differ are replaced, so that the list keeps its place. */
static void
sp_stash_editor_refresh(SpPanel *panel)
{
  SpStashEditor *self = SP_STASH_EDITOR(panel);
  const GArray *stash = sp_document_get_file(sp_panel_get_document(self))->stash;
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
  sp_gear_add_all_choices(choices, sp_panel_get_document(data));
}

static void
item_picked_cb(SpStashEditor *self, SpChoice *choice)
{
  guint last;

  sp_gear_add_to_stash(sp_panel_get_document(self), choice->data);
  last = sp_document_get_file(sp_panel_get_document(self))->stash->len - 1;
  gtk_single_selection_set_selected(self->selection, last);
  gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", last);
}

static void
use_clicked_cb(SpStashEditor *self)
{
  sp_gear_use_from_stash(sp_panel_get_document(self), self->edited);
}

static void
remove_clicked_cb(SpStashEditor *self)
{
  sp_gear_remove_from_stash(sp_panel_get_document(self), self->edited);
}

static void
sp_stash_editor_class_init(SpStashEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_stash_editor_refresh;

  g_type_ensure(SP_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-stash-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, list);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, names);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, selection);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, details);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, add);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, use);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, remove);
  gtk_widget_class_bind_template_callback(widget_class, item_picked_cb);
  gtk_widget_class_bind_template_callback(widget_class, use_clicked_cb);
  gtk_widget_class_bind_template_callback(widget_class, remove_clicked_cb);
}

static void
sp_stash_editor_init(SpStashEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->edited = GTK_INVALID_LIST_POSITION;
  g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(show_selected), self,
                          G_CONNECT_SWAPPED);

  sp_picker_set_fill(self->add, fill_items, self);
  sp_picker_set_text(self->add, _("Add an item"));
}
