/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-slot-row.h"

#include "app/sheet/sp-gear-choices.h"
#include "app/sheet/sp-gear.h"
#include "app/sheet/sp-guess-mark.h"
#include "app/sheet/sp-item-details.h"
#include "app/sheet/sp-key-control.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "import/sp-guessed-value.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

struct _SpSlotRow {
  SpPanel parent_instance;

  SpSlot slot;
  GtkLabel *caption;
  GtkWidget *picker;
  SpKeyControl *enchantment;
  SpKeyControl *mode;
  GtkWidget *details;
  AdwBin *details_bin;
  GtkWidget *reason;
};

G_DEFINE_FINAL_TYPE(SpSlotRow, sp_slot_row, SP_TYPE_PANEL)

static void
fill(GPtrArray *choices, gpointer data)
{
  SpSlotRow *self = data;

  sp_gear_choices_add_for_slot(choices, sp_panel_get_document(self), self->slot);
}

static void
picked_cb(SpSlotRow *self, SpChoice *choice)
{
  sp_gear_equip_build(sp_panel_get_document(self), choice->outcome);
}

static void
stash_clicked_cb(SpSlotRow *self)
{
  gtk_widget_grab_focus(self->picker);
  sp_gear_move_to_stash(sp_panel_get_document(self), self->slot);
}

static GtkWidget *
make_details(gpointer data)
{
  SpSlotRow *self = data;
  GtkWidget *details =
      sp_item_details_new(sp_place_of_slot(sp_panel_get_document(self), self->slot), false);
  GtkWidget *button = gtk_button_new_with_label(_("Move to Stash"));

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(stash_clicked_cb), self);
  sp_item_details_append(SP_ITEM_DETAILS(details), button);
  return details;
}

/* The enchantment has a control of its own. */
static char *
name_item(const SpItem *item)
{
  g_autofree char *description = sp_item_describe(item);
  g_autofree char *enchantment = g_strdup_printf("%+d ", item->enchantment);
  GString *name = g_string_new(description);

  g_string_replace(name, enchantment, "", 1);
  if (sp_item_has_tag(item, SP_TAG_LIGHTSABER) && !sp_item_is_lit_saber(item))
    g_string_append(name, _(" (unlit)"));
  else if (item->second_blade)
    g_string_append(name, _(" (two blades)"));
  return g_string_free(name, FALSE);
}

static void
sp_slot_row_refresh(SpPanel *panel)
{
  SpSlotRow *self = SP_SLOT_ROW(panel);
  const SpBuild *build = sp_panel_get_build(self);
  const SpItem *item = &build->gear[self->slot];
  g_autofree char *name =
      item->type ? name_item(item) : g_strdup(sp_gear_choices_name_empty(self->slot));
  g_autofree char *reason =
      sp_review_slot(build, sp_document_get_rules(sp_panel_get_document(self)), self->slot);

  sp_picker_set_text(SP_PICKER(self->picker), name);
  sp_widget_set_class(self->picker, "unset", !item->type);
  sp_widget_mark_illegal(self->picker, reason);
  sp_label_update(self->reason, reason);
  gtk_widget_set_visible(GTK_WIDGET(self->enchantment), sp_item_takes_enchantment(item));
  gtk_widget_set_visible(self->details, item->type != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->mode), sp_key_control_applies(self->mode));
  if (!item->type)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->details), FALSE);
}

static void
sp_slot_row_setup(SpPanel *panel)
{
  SpSlotRow *self = SP_SLOT_ROW(panel);
  g_autofree char *path = sp_guessed_slot_key(self->slot);

  sp_guess_mark_attach(self->picker, sp_panel_get_document(self), path);
  sp_key_control_set_item(self->mode, sp_place_of_slot(sp_panel_get_document(self), self->slot));
  sp_picker_show_changes(SP_PICKER(self->picker), sp_panel_get_document(self));
  sp_key_control_set_item(self->enchantment,
                          sp_place_of_slot(sp_panel_get_document(self), self->slot));
}

static void
sp_slot_row_class_init(SpSlotRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->setup = sp_slot_row_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_slot_row_refresh;

  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_KEY_CONTROL);
  g_type_ensure(SP_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-slot-row.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSlotRow, caption);
  gtk_widget_class_bind_template_child(widget_class, SpSlotRow, picker);
  gtk_widget_class_bind_template_child(widget_class, SpSlotRow, enchantment);
  gtk_widget_class_bind_template_child(widget_class, SpSlotRow, mode);
  gtk_widget_class_bind_template_child(widget_class, SpSlotRow, details);
  gtk_widget_class_bind_template_child(widget_class, SpSlotRow, details_bin);
  gtk_widget_class_bind_template_child(widget_class, SpSlotRow, reason);
  gtk_widget_class_bind_template_callback(widget_class, picked_cb);
}

static void
sp_slot_row_init(SpSlotRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_fill(SP_PICKER(self->picker), fill, self);
  sp_fold_set_content(SP_FOLD(self->details), self->details_bin, make_details, self);
}

/* The captions' column is narrow, so that names have the room. */
static const char *
get_caption(SpSlot slot)
{
  static const char *const short_names[SP_N_SLOTS] = {
      [SP_SLOT_BODY] = N_("Body"),
      [SP_SLOT_RANGED_WEAPON] = N_("Ranged"),
      [SP_SLOT_RANGED_OFFHAND] = N_("Off hand"),
  };

  return short_names[slot] ? _(short_names[slot]) : sp_slot_name(slot);
}

GtkWidget *
sp_slot_row_new(SpSlot slot)
{
  SpSlotRow *self = g_object_new(SP_TYPE_SLOT_ROW, NULL);
  g_autofree char *enchantment = g_strdup_printf(_("%s enchantment"), sp_slot_name(slot));
  g_autofree char *mode = g_strdup_printf(_("%s mode"), sp_slot_name(slot));
  g_autofree char *details = g_strdup_printf(_("%s details"), sp_slot_name(slot));

  self->slot = slot;
  sp_widget_set_label(sp_key_control_get_editor(self->mode), mode);
  gtk_label_set_text(self->caption, get_caption(slot));
  sp_widget_set_label(self->picker, sp_slot_name(slot));
  sp_widget_set_label(sp_key_control_get_editor(self->enchantment), enchantment);
  sp_widget_set_label(self->details, details);
  return GTK_WIDGET(self);
}
