/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-slot-row.h"

#include "app/sheet/sp-gear.h"
#include "app/sheet/sp-item-details.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-legality.h"

#include <glib/gi18n.h>

struct _SpSlotRow {
  GtkBox parent_instance;

  SpDocument *document;
  SpSlot slot;
  GtkBox *line;
  GtkWidget *picker;
  GtkWidget *reason;
  /* Both NULL until the slot first holds an item. */
  GtkWidget *enchantment;
  GtkToggleButton *details;
};

G_DEFINE_FINAL_TYPE(SpSlotRow, sp_slot_row, GTK_TYPE_BOX)

static void
fill(GPtrArray *choices, gpointer data)
{
  SpSlotRow *self = data;

  sp_gear_add_slot_choices(choices, self->document, self->slot);
}

static void
picked_cb(SpSlotRow *self, SpChoice *choice)
{
  sp_gear_take_choice(self->document, self->slot, choice);
}

static void
stash_clicked_cb(SpSlotRow *self)
{
  gtk_widget_grab_focus(self->picker);
  sp_gear_move_to_stash(self->document, self->slot);
}

static GtkWidget *
make_details(gpointer data)
{
  SpSlotRow *self = data;
  GtkWidget *details = sp_item_details_new(sp_place_of_slot(self->document, self->slot));
  GtkWidget *button = gtk_button_new_with_label(_("Move to Stash"));

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(stash_clicked_cb), self);
  sp_item_details_append(SP_ITEM_DETAILS(details), button);
  return details;
}

static void
add_item_controls(SpSlotRow *self)
{
  g_autofree char *enchantment = g_strdup_printf(_("%s enchantment"), sp_slot_name(self->slot));
  g_autofree char *details = g_strdup_printf(_("%s details"), sp_slot_name(self->slot));

  self->enchantment = sp_enchantment_new(sp_place_of_slot(self->document, self->slot), enchantment);
  self->details = sp_fold_toggle_new(NULL);
  sp_widget_set_label(self->details, details);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->details), _("Material, Size and More"));
  sp_fold_attach(self->details, GTK_BOX(self), make_details, self);
  gtk_box_append(self->line, self->enchantment);
  gtk_box_append(self->line, GTK_WIDGET(self->details));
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
refresh(SpSlotRow *self)
{
  const SpBuild *build = sp_document_get_build(self->document);
  const SpItem *item = &build->gear[self->slot];
  const char *empty = self->slot == SP_SLOT_WEAPON ? _("bare hands") : _("nothing");
  g_autofree char *name = item->type ? name_item(item) : g_strdup(empty);
  g_autofree char *reason = NULL;
  SpHero hero;

  sp_picker_set_text(SP_PICKER(self->picker), name);
  sp_widget_set_class(self->picker, "unset", !item->type);

  sp_hero_init(&hero, build, sp_document_get_rules(self->document));
  sp_legality_check_slot(&hero, self->slot, &reason);
  sp_mark_illegal(self->picker, reason);
  sp_label_update(self->reason, reason);

  if (item->type && !self->details)
    add_item_controls(self);
  if (!self->details)
    return;
  gtk_widget_set_visible(self->enchantment, sp_item_takes_enchantment(item));
  gtk_widget_set_visible(GTK_WIDGET(self->details), item->type != NULL);
  if (!item->type)
    gtk_toggle_button_set_active(self->details, FALSE);
}

static void
sp_slot_row_class_init(SpSlotRowClass *klass G_GNUC_UNUSED)
{
}

static void
sp_slot_row_init(SpSlotRow *self)
{
  self->line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3));
  self->reason = sp_reasons_new();
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->line));
  gtk_box_append(GTK_BOX(self), self->reason);
}

GtkWidget *
sp_slot_caption_new(const char *text)
{
  GtkWidget *caption = sp_label_new(text, "field-caption");

  gtk_widget_add_css_class(caption, "slot");
  return caption;
}

GtkWidget *
sp_slot_row_new(SpDocument *document, SpSlot slot)
{
  SpSlotRow *self = g_object_new(SP_TYPE_SLOT_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->document = document;
  self->slot = slot;
  self->picker = sp_picker_new(sp_slot_name(slot), fill, self);
  gtk_widget_set_hexpand(self->picker, TRUE);
  sp_picker_show_changes(SP_PICKER(self->picker), document);
  g_signal_connect_swapped(self->picker, "picked", G_CALLBACK(picked_cb), self);
  gtk_box_append(self->line,
                 sp_slot_caption_new(slot == SP_SLOT_BODY ? _("Body") : sp_slot_name(slot)));
  gtk_box_append(self->line, self->picker);

  sp_widget_follow_now(self, document, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
