/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-stash-editor.h"

#include "app/sheet/sp-gear-choices.h"
#include "app/sheet/sp-gear.h"
#include "app/sheet/sp-item-details.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpStashEditor {
  SpPanel parent_instance;

  /* The item that the details are for. */
  guint edited;
  SpPlace edited_place;

  GtkWidget *list;
  GtkStringList *names;
  GtkSingleSelection *selection;
  AdwBin *details;
  SpPicker *add;
  GtkCheckButton *carried;
  GtkWidget *use;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE(SpStashEditor, sp_stash_editor, SP_TYPE_PANEL)

static void
carried_toggled_cb(SpStashEditor *self)
{
  SpDocument *document = sp_panel_get_document(self);

  if (self->edited >= sp_gear_count_spares(document) ||
      gtk_check_button_get_active(self->carried) == sp_gear_is_carried(document, self->edited))
    return;
  gtk_single_selection_set_selected(self->selection,
                                    sp_gear_toggle_carried(document, self->edited));
  sp_panel_refresh(self);
}

static void
show_selected(SpStashEditor *self)
{
  SpDocument *document = sp_panel_get_document(self);
  guint index = gtk_single_selection_get_selected(self->selection);
  bool any = index < sp_gear_count_spares(document);
  SpPlace place = any ? sp_gear_place_of_spare(document, index) : (SpPlace){NULL};

  self->edited = index;
  gtk_check_button_set_active(self->carried, any && sp_gear_is_carried(document, index));
  gtk_widget_set_sensitive(GTK_WIDGET(self->carried), any);
  gtk_widget_set_sensitive(self->use,
                           any && ((const SpItem *)sp_place_peek(place))->type->item_class !=
                                      SP_ITEM_CLASS_OTHER);
  gtk_widget_set_sensitive(self->remove, any);
  if (place.document == self->edited_place.document &&
      place.stash_index == self->edited_place.stash_index &&
      place.offset == self->edited_place.offset)
    return;
  self->edited_place = place;
  adw_bin_set_child(self->details, any ? sp_item_details_new(place, true) : NULL);
}

static char *
name_spare(SpDocument *document, guint index)
{
  g_autofree char *name = sp_item_describe(sp_place_peek(sp_gear_place_of_spare(document, index)));

  return sp_gear_is_carried(document, index) ? g_strdup_printf(_("%s (in your pack)"), name)
                                             : g_steal_pointer(&name);
}

/* Only names that differ are replaced, so that the list keeps its place. */
static void
sp_stash_editor_refresh(SpPanel *panel)
{
  SpStashEditor *self = SP_STASH_EDITOR(panel);
  SpDocument *document = sp_panel_get_document(self);
  guint count = sp_gear_count_spares(document);
  guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->names));
  guint selected = self->edited == GTK_INVALID_LIST_POSITION ? 0 : self->edited;

  g_signal_handlers_block_by_func(self->selection, show_selected, self);
  if (listed > count)
    gtk_string_list_splice(self->names, count, listed - count, NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = name_spare(document, i);

    if (g_strcmp0(name, gtk_string_list_get_string(self->names, i)) != 0)
      gtk_string_list_splice(self->names, i, i < listed, (const char *[]){name, NULL});
  }
  if (count > 0)
    gtk_single_selection_set_selected(self->selection, MIN(selected, count - 1));
  g_signal_handlers_unblock_by_func(self->selection, show_selected, self);
  show_selected(self);
}

static void
fill_items(GPtrArray *choices, gpointer data)
{
  sp_gear_choices_add_all(choices, sp_panel_get_document(data));
}

static void
item_picked_cb(SpStashEditor *self, SpChoice *choice)
{
  guint last;

  sp_gear_add_to_stash(sp_panel_get_document(self), choice->data);
  last = sp_gear_count_spares(sp_panel_get_document(self)) - 1;
  gtk_single_selection_set_selected(self->selection, last);
  gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", last);
}

static void
use_clicked_cb(SpStashEditor *self)
{
  sp_gear_use_spare(sp_panel_get_document(self), self->edited);
}

static void
remove_clicked_cb(SpStashEditor *self)
{
  sp_gear_remove_spare(sp_panel_get_document(self), self->edited);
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
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, carried);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, use);
  gtk_widget_class_bind_template_child(widget_class, SpStashEditor, remove);
  gtk_widget_class_bind_template_callback(widget_class, item_picked_cb);
  gtk_widget_class_bind_template_callback(widget_class, carried_toggled_cb);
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
  sp_picker_set_text(self->add, _("Add"));
  sp_widget_make_one_tab_stop(self->list);
}
