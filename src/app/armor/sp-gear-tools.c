/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-gear-tools.h"

#include "app/widgets/sp-number.h"

#include <glib/gi18n.h>

struct _SpGearTools {
  GtkBox parent_instance;

  /* Its items are in the order of SpGearScope. */
  GtkDropDown *scope;
  GtkBox *enchantment_box;
  GtkSpinButton *enchantment;

  /* The enchantment of the item that was last followed. */
  int followed;
};

G_DEFINE_FINAL_TYPE(SpGearTools, sp_gear_tools, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb(SpGearTools *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self->enchantment_box),
                         gtk_drop_down_get_selected(self->scope) != SP_GEAR_SCOPE_OWNED);
  g_signal_emit(self, changed_signal, 0);
}

static void
sp_gear_tools_class_init(SpGearToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  changed_signal = g_signal_new("changed", SP_TYPE_GEAR_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-gear-tools.ui");
  gtk_widget_class_bind_template_child(widget_class, SpGearTools, scope);
  gtk_widget_class_bind_template_child(widget_class, SpGearTools, enchantment_box);
  gtk_widget_class_bind_template_callback(widget_class, changed_cb);
}

static void
sp_gear_tools_init(SpGearTools *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->enchantment = GTK_SPIN_BUTTON(
      sp_number_new(_("Enchantment of listed items"), SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX));
  sp_number_show_sign(self->enchantment);
  gtk_spin_button_set_value(self->enchantment, 0);
  g_signal_connect_swapped(self->enchantment, "value-changed", G_CALLBACK(changed_cb), self);
  gtk_box_append(self->enchantment_box, GTK_WIDGET(self->enchantment));
}

SpGearChoice
sp_gear_tools_read(SpGearTools *self)
{
  return (SpGearChoice){gtk_drop_down_get_selected(self->scope),
                        gtk_spin_button_get_value_as_int(self->enchantment)};
}

void
sp_gear_tools_set_scope(SpGearTools *self, SpGearScope scope)
{
  gtk_drop_down_set_selected(self->scope, scope);
}

void
sp_gear_tools_follow(SpGearTools *self, const SpItem *item)
{
  if (!item->type || item->enchantment == self->followed)
    return;
  g_signal_handlers_block_by_func(self->enchantment, changed_cb, self);
  if (gtk_spin_button_get_value_as_int(self->enchantment) == self->followed)
    gtk_spin_button_set_value(self->enchantment, item->enchantment);
  g_signal_handlers_unblock_by_func(self->enchantment, changed_cb, self);
  self->followed = item->enchantment;
}
