/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-optimizer-form.h"

#include "app/widgets/sp-number.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-wrap-box.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>

enum {
  USUAL_AC = -10,
  /* These two are locked as slots are, and take the bits after them. */
  LOCK_FORM = SP_N_SLOTS,
  LOCK_STYLE,
};
G_STATIC_ASSERT(LOCK_STYLE < 32);

struct _SpOptimizerForm {
  AdwBin parent_instance;

  bool source_is_picked;
  bool is_following;
  guint32 locked;

  GtkDropDown *source;
  GtkBox *enchantment_box;
  GtkSpinButton *enchantment;
  SpPicker *locks;
  GtkBox *ac_box;
  GtkCheckButton *needs_ac;
  GtkSpinButton *ac;
};

G_DEFINE_FINAL_TYPE(SpOptimizerForm, sp_optimizer_form, ADW_TYPE_BIN)

static guint changed_signal;

static void
control_changed_cb(SpOptimizerForm *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
source_selected_cb(SpOptimizerForm *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self->enchantment_box),
                         gtk_drop_down_get_selected(self->source) != SP_GEAR_SOURCE_OWNED);
  if (self->is_following)
    return;
  self->source_is_picked = true;
  control_changed_cb(self);
}

static const char *
name_lock(int lock)
{
  if (lock == LOCK_FORM)
    return _("Form");
  return lock == LOCK_STYLE ? _("Style") : sp_slot_name(lock);
}

static void
fill_locks(GPtrArray *choices, gpointer data)
{
  for (int lock = 0; lock <= LOCK_STYLE; lock++)
    if (!SP_HAS(SP_SLOTS_RANGED, lock))
      sp_choice_add(choices, name_lock(lock), SP_HAS(SP_OPTIMIZER_FORM(data)->locked, lock))
          ->value = lock;
}

static void
show_locks(SpOptimizerForm *self)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (int lock = 0; lock <= LOCK_STYLE; lock++)
    if (SP_HAS(self->locked, lock))
      sp_text_append_entry(names, "%s", name_lock(lock));
  sp_picker_set_text(self->locks, names->len ? names->str : _("Nothing"));
}

static void
lock_picked_cb(SpOptimizerForm *self, SpChoice *choice)
{
  self->locked ^= SP_BIT(choice->value);
  show_locks(self);
  control_changed_cb(self);
}

static GtkSpinButton *
add_number(SpOptimizerForm *self, GtkBox *box, const char *label, int min, int max, int value)
{
  GtkSpinButton *number = GTK_SPIN_BUTTON(sp_number_new(label, min, max));

  gtk_spin_button_set_value(number, value);
  g_signal_connect_swapped(number, "value-changed", G_CALLBACK(control_changed_cb), self);
  gtk_box_append(box, GTK_WIDGET(number));
  return number;
}

static void
sp_optimizer_form_class_init(SpOptimizerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure(SP_TYPE_PICKER);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-optimizer-form.ui");
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerForm, source);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerForm, enchantment_box);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerForm, locks);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerForm, ac_box);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerForm, needs_ac);
  gtk_widget_class_bind_template_callback(widget_class, source_selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, lock_picked_cb);
  gtk_widget_class_bind_template_callback(widget_class, control_changed_cb);
}

static void
sp_optimizer_form_init(SpOptimizerForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->enchantment = add_number(self, self->enchantment_box, _("Catalogue enchantment"),
                                 SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX, 0);
  sp_number_show_sign(self->enchantment);
  self->ac = add_number(self, self->ac_box, _("Required AC"), SP_TARGET_AC_MIN, SP_TARGET_AC_MAX,
                        USUAL_AC);
  g_object_bind_property(self->needs_ac, "active", self->ac, "sensitive", G_BINDING_SYNC_CREATE);

  self->locked = SP_SLOTS_HANDS;
  sp_picker_set_fill(self->locks, fill_locks, self);
  sp_picker_allow_several(self->locks);
  show_locks(self);
}

void
sp_optimizer_form_follow(SpOptimizerForm *self, const SpBuildFile *file)
{
  if (self->source_is_picked)
    return;
  self->is_following = true;
  gtk_drop_down_set_selected(self->source,
                             file->stash->len > 0 ? SP_GEAR_SOURCE_OWNED : SP_GEAR_SOURCE_BOTH);
  self->is_following = false;
}

void
sp_optimizer_form_keep_source(SpOptimizerForm *self)
{
  self->source_is_picked = true;
}

void
sp_optimizer_form_read(SpOptimizerForm *self, SpOptimizerOptions *options)
{
  options->source = gtk_drop_down_get_selected(self->source);
  options->enchantment = gtk_spin_button_get_value_as_int(self->enchantment);
  options->locked = self->locked & SP_SLOTS_ALL;
  options->form_locked = SP_HAS(self->locked, LOCK_FORM);
  options->style_locked = SP_HAS(self->locked, LOCK_STYLE);
  options->required_ac = (SpOverride){gtk_check_button_get_active(self->needs_ac),
                                      gtk_spin_button_get_value_as_int(self->ac)};
}
