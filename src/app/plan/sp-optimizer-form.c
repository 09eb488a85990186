/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-optimizer-form.h"

#include "app/widgets/sp-number.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

enum {
  SPACING = 6,
  USUAL_AC = -10,
  /* SpProperty starts with the ones that every character wants. */
  N_COMMON_PROPERTIES = SP_PROPERTY_FREE_ACTION + 1,
  PROPERTY_COLUMNS = 2,
};

struct _SpOptimizerForm {
  GtkGrid parent_instance;

  bool source_is_picked;
  bool is_following;

  GtkDropDown *source;
  GtkWidget *enchantment_box;
  GtkSpinButton *enchantment;
  GtkToggleButton *form_lock;
  /* NULL for the off hand. */
  GtkToggleButton *locks[SP_N_SLOTS];
  GtkCheckButton *needs_ac;
  GtkSpinButton *ac;
  GtkCheckButton *properties[SP_N_OUTFIT_PROPERTIES];
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE(SpOptimizerForm, sp_optimizer_form, GTK_TYPE_GRID)

static guint changed_signal;

static SpPropertySet
read_properties(SpOptimizerForm *self)
{
  SpPropertySet required = {0};

  for (SpProperty property = 0; property < SP_N_OUTFIT_PROPERTIES; property++) {
    if (gtk_check_button_get_active(self->properties[property]))
      sp_properties_add(&required, property);
  }
  return required;
}

static int
count_further_properties(SpOptimizerForm *self)
{
  int count = 0;

  for (int property = N_COMMON_PROPERTIES; property < SP_N_OUTFIT_PROPERTIES; property++)
    count += gtk_check_button_get_active(self->properties[property]);
  return count;
}

static void
update_more_button(SpOptimizerForm *self)
{
  int count = count_further_properties(self);
  g_autofree char *label = count > 0 ? g_strdup_printf(_("More (%d)"), count) : g_strdup(_("More"));

  gtk_menu_button_set_label(self->more, label);
}

static void
control_changed_cb(SpOptimizerForm *self)
{
  update_more_button(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
source_selected_cb(SpOptimizerForm *self)
{
  gtk_widget_set_visible(self->enchantment_box,
                         gtk_drop_down_get_selected(self->source) != SP_GEAR_SOURCE_OWNED);
  if (self->is_following)
    return;
  self->source_is_picked = true;
  control_changed_cb(self);
}

static void
lock_toggled_cb(GtkToggleButton *lock)
{
  GtkWidget *icon = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(lock)));
  bool is_locked = gtk_toggle_button_get_active(lock);

  gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                               is_locked ? "sp-locked-symbolic" : "sp-unlocked-symbolic");
}

static SpWrapBox *
add_line(SpOptimizerForm *self, int line, const char *title)
{
  GtkWidget *label = sp_label_new(title, "line-title");
  GtkWidget *box = sp_wrap_box_new(SPACING, SPACING);

  gtk_widget_set_valign(label, GTK_ALIGN_START);
  gtk_widget_set_hexpand(box, TRUE);
  sp_widget_set_label(box, title);
  gtk_grid_attach(GTK_GRID(self), label, 0, line, 1, 1);
  gtk_grid_attach(GTK_GRID(self), box, 1, line, 1, 1);
  return SP_WRAP_BOX(box);
}

static GtkSpinButton *
new_number(SpOptimizerForm *self, const char *label, int min, int max, int value)
{
  GtkSpinButton *number = GTK_SPIN_BUTTON(sp_number_new(label, min, max));

  gtk_spin_button_set_value(number, value);
  g_signal_connect_swapped(number, "value-changed", G_CALLBACK(control_changed_cb), self);
  return number;
}

static GtkCheckButton *
new_check(SpOptimizerForm *self, const char *label)
{
  GtkWidget *check = gtk_check_button_new_with_label(label);

  sp_widget_set_label(check, label);
  g_signal_connect_swapped(check, "toggled", G_CALLBACK(control_changed_cb), self);
  return GTK_CHECK_BUTTON(check);
}

static GtkWidget *
new_pair(gpointer first, gpointer second)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);

  gtk_box_append(GTK_BOX(box), first);
  gtk_box_append(GTK_BOX(box), second);
  return box;
}

static void
add_source(SpOptimizerForm *self, SpWrapBox *line)
{
  const char *const sources[] = {
      [SP_GEAR_SOURCE_OWNED] = _("Worn gear and stash"),
      [SP_GEAR_SOURCE_CATALOGUE] = _("The whole catalogue"),
      [SP_GEAR_SOURCE_BOTH] = _("Your gear and the catalogue"),
      NULL,
  };

  self->source = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(sources));
  sp_widget_set_label(self->source, _("Source of gear"));
  g_signal_connect_swapped(self->source, "notify::selected", G_CALLBACK(source_selected_cb), self);
  sp_wrap_box_append(line, GTK_WIDGET(self->source));

  self->enchantment =
      new_number(self, _("Catalogue enchantment"), SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX, 0);
  sp_number_show_sign(self->enchantment);
  self->enchantment_box = new_pair(sp_label_new(_("enchanted to"), NULL), self->enchantment);
  gtk_widget_set_visible(self->enchantment_box, FALSE);
  sp_wrap_box_append(line, self->enchantment_box);
}

static GtkToggleButton *
add_lock(SpOptimizerForm *self, SpWrapBox *line, const char *name, bool is_locked)
{
  GtkWidget *lock = gtk_toggle_button_new();
  g_autofree char *label = g_strdup_printf(_("Lock %s"), name);

  gtk_button_set_child(GTK_BUTTON(lock), new_pair(gtk_image_new(), gtk_label_new(name)));
  gtk_widget_add_css_class(lock, "lock");
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(lock), is_locked);
  lock_toggled_cb(GTK_TOGGLE_BUTTON(lock));
  sp_widget_set_label(lock, label);
  g_signal_connect(lock, "toggled", G_CALLBACK(lock_toggled_cb), NULL);
  g_signal_connect_swapped(lock, "toggled", G_CALLBACK(control_changed_cb), self);
  sp_wrap_box_append(line, lock);
  return GTK_TOGGLE_BUTTON(lock);
}

static void
add_locks(SpOptimizerForm *self, SpWrapBox *line)
{
  self->form_lock = add_lock(self, line, _("Form"), false);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    bool is_armor = sp_slot_is(slot, SP_SLOT_CLASS_ARMOR);

    if (slot != SP_SLOT_OFFHAND)
      self->locks[slot] = add_lock(self, line, sp_slot_name(slot), !is_armor);
  }
}

static void
add_requirements(SpOptimizerForm *self, SpWrapBox *line)
{
  GtkWidget *popover = gtk_popover_new();
  GtkWidget *others = gtk_grid_new();
  int n_others = 0;

  self->needs_ac = new_check(self, _("AC at most"));
  self->ac = new_number(self, _("Required AC"), SP_TARGET_AC_MIN, SP_TARGET_AC_MAX, USUAL_AC);
  g_object_bind_property(self->needs_ac, "active", self->ac, "sensitive", G_BINDING_SYNC_CREATE);
  sp_wrap_box_append(line, new_pair(self->needs_ac, self->ac));

  for (SpProperty property = 0; property < SP_N_OUTFIT_PROPERTIES; property++) {
    GtkWidget *check;

    self->properties[property] = new_check(self, sp_name(SP_TYPE_PROPERTY, property));
    check = GTK_WIDGET(self->properties[property]);
    if ((int)property < N_COMMON_PROPERTIES) {
      sp_wrap_box_append(line, check);
    } else {
      gtk_grid_attach(GTK_GRID(others), check, n_others % PROPERTY_COLUMNS,
                      n_others / PROPERTY_COLUMNS, 1, 1);
      n_others++;
    }
  }

  gtk_popover_set_child(GTK_POPOVER(popover), others);
  self->more = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, "has-frame", FALSE, NULL);
  sp_widget_set_label(self->more, _("More required properties"));
  update_more_button(self);
  sp_wrap_box_append(line, GTK_WIDGET(self->more));
}

static void
sp_optimizer_form_class_init(SpOptimizerFormClass *klass)
{
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_optimizer_form_init(SpOptimizerForm *self)
{
  add_source(self, add_line(self, 0, _("Choose from")));
  add_locks(self, add_line(self, 1, _("Lock")));
  add_requirements(self, add_line(self, 2, _("Require")));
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
  options->form_locked = gtk_toggle_button_get_active(self->form_lock);
  options->locked = 0;
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (self->locks[slot] && gtk_toggle_button_get_active(self->locks[slot]))
      options->locked |= SP_BIT(slot);
  }
  options->required_ac = (SpOverride){gtk_check_button_get_active(self->needs_ac),
                                      gtk_spin_button_get_value_as_int(self->ac)};
  options->required = read_properties(self);
}
