/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-key-control.h"

#include "app/sheet/sp-guess-mark.h"
#include "app/sheet/sp-key-choices.h"
#include "app/widgets/sp-number.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "build/sp-item-fit.h"

#include <glib/gi18n.h>

struct _SpKeyControl {
  SpPanel parent_instance;

  const SpKey *key;
  /* The build or the item that has the key. */
  SpPlace owner;
  int usual;
  bool is_refreshing;

  GtkBox *box;
  /* NULL for a check button, which has its own. */
  GtkWidget *caption;
  GtkWidget *editor;
  /* Only for an optional number. */
  GtkWidget *reset;
};

G_DEFINE_FINAL_TYPE(SpKeyControl, sp_key_control, SP_TYPE_PANEL)

enum {
  PROP_KEY = 1,
  PROP_CAPTION,
};

/* Room for a changed copy of either owner. */
typedef union {
  SpBuild build;
  SpItem item;
} Owner;

static int
get_int(const SpKeyControl *self)
{
  return sp_key_get_int(self->key, sp_place_peek(self->owner));
}

static void
set_int(SpKeyControl *self, int value)
{
  Owner changed = {0};

  sp_key_set_int(self->key, &changed, value);
  if (!self->is_refreshing)
    sp_place_write(sp_place_of_key(self->owner, self->key), sp_key_peek(self->key, &changed),
                   self->key->size);
}

static void
fill_values(GPtrArray *choices, gpointer data)
{
  sp_key_choices_add(choices, SP_KEY_CONTROL(data)->key, SP_KEY_CONTROL(data)->owner);
}

static void
value_picked_cb(SpKeyControl *self, SpChoice *choice)
{
  sp_key_choices_take(choice, self->key, self->owner);
}

static void
number_changed_cb(SpKeyControl *self)
{
  set_int(self, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->editor)));
}

static void
check_toggled_cb(SpKeyControl *self)
{
  set_int(self, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->editor)));
}

static void
reset_clicked_cb(SpKeyControl *self)
{
  gtk_widget_grab_focus(self->editor);
  sp_place_write(sp_place_of_key(self->owner, self->key), &(SpOverride){0}, sizeof(SpOverride));
}

static GtkWidget *
make_number(const SpKey *key)
{
  bool is_strength = key->kind == SP_KEY_STRENGTH;
  GtkWidget *number =
      sp_number_new(sp_key_label(key), key->min, is_strength ? SP_STRENGTH_INDEX_MAX : key->max);

  if (is_strength)
    sp_number_show_strength(GTK_SPIN_BUTTON(number));
  else if (key == sp_key_find("item.enchantment"))
    sp_number_show_sign(GTK_SPIN_BUTTON(number));
  return number;
}

static void
set_key(SpKeyControl *self, const SpKey *key)
{
  g_return_if_fail(!self->key && key && sp_key_is_plain(key));

  self->key = key;
  if (key->kind == SP_KEY_BOOL) {
    self->editor = gtk_check_button_new_with_label(sp_key_label(key));
    g_signal_connect_swapped(self->editor, "toggled", G_CALLBACK(check_toggled_cb), self);
  } else if (key->kind >= SP_KEY_ENUM) {
    self->editor = sp_picker_new(sp_key_label(key), fill_values, self);
    g_signal_connect_swapped(self->editor, "picked", G_CALLBACK(value_picked_cb), self);
  } else {
    self->editor = make_number(key);
    g_signal_connect_swapped(self->editor, "value-changed", G_CALLBACK(number_changed_cb), self);
  }
  gtk_box_append(self->box, self->editor);

  if (key->kind != SP_KEY_BOOL) {
    self->caption = sp_label_new(sp_key_label(key), "field-caption");
    gtk_widget_set_hexpand(self->caption, key->kind != SP_KEY_SET);
    gtk_box_prepend(self->box, self->caption);
  }
  if (key->kind == SP_KEY_SET) {
    sp_picker_allow_several(SP_PICKER(self->editor));
    gtk_widget_set_hexpand(self->editor, TRUE);
  }
  if (key->kind == SP_KEY_OPTIONAL_INT) {
    g_autofree char *label = g_strdup_printf(_("Reset %s"), sp_key_label(key));

    self->reset = sp_icon_button_new("edit-clear-symbolic", label);
    g_signal_connect_swapped(self->reset, "clicked", G_CALLBACK(reset_clicked_cb), self);
    gtk_box_append(self->box, self->reset);
  }
}

static void
set_caption(SpKeyControl *self, const char *caption)
{
  g_return_if_fail(self->key != NULL);

  if (self->caption)
    sp_label_update(self->caption, *caption ? caption : NULL);
  else
    gtk_check_button_set_label(GTK_CHECK_BUTTON(self->editor), caption);
}

static void
show_number(SpKeyControl *self)
{
  GtkSpinButton *number = GTK_SPIN_BUTTON(self->editor);
  bool is_usual = self->reset && sp_key_is_default(self->key, sp_place_peek(self->owner));
  int value = is_usual ? self->usual : get_int(self);

  if (value != gtk_spin_button_get_value_as_int(number))
    gtk_spin_button_set_value(number, value);
  if (self->reset) {
    sp_widget_set_class(number, "unset", is_usual);
    gtk_widget_set_visible(self->reset, !is_usual);
  }
}

static void
show_choice(SpKeyControl *self)
{
  g_autofree char *text = sp_key_choices_describe(self->key, self->owner);

  sp_picker_set_text(SP_PICKER(self->editor), text);
}

static void
sp_key_control_refresh(SpPanel *panel)
{
  SpKeyControl *self = SP_KEY_CONTROL(panel);

  self->is_refreshing = true;
  if (self->key->kind == SP_KEY_BOOL)
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->editor), get_int(self));
  else if (SP_IS_PICKER(self->editor))
    show_choice(self);
  else
    show_number(self);
  self->is_refreshing = false;
}

static void
sp_key_control_setup(SpPanel *panel)
{
  SpKeyControl *self = SP_KEY_CONTROL(panel);
  g_autofree char *path = sp_guess_mark_dup_key_path(self->key);

  self->owner.document = sp_panel_get_document(self);
  sp_guess_mark_attach(self->editor, self->owner.document, path);
  if (SP_IS_PICKER(self->editor) && self->owner.stash_index == SP_PLACE_IN_BUILD &&
      self->key->table != SP_CATALOGUE_SPELLS)
    sp_picker_show_changes(SP_PICKER(self->editor), self->owner.document);
}

static void
sp_key_control_set_property(GObject *object, guint id, const GValue *value,
                            GParamSpec *pspec G_GNUC_UNUSED)
{
  if (id == PROP_KEY)
    set_key(SP_KEY_CONTROL(object), sp_key_find(g_value_get_string(value)));
  else
    set_caption(SP_KEY_CONTROL(object), g_value_get_string(value));
}

static void
sp_key_control_class_init(SpKeyControlClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = sp_key_control_set_property;
  SP_PANEL_CLASS(klass)->setup = sp_key_control_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_key_control_refresh;

  g_object_class_install_property(object_class, PROP_KEY,
                                  g_param_spec_string("key", NULL, NULL, NULL, flags));
  g_object_class_install_property(object_class, PROP_CAPTION,
                                  g_param_spec_string("caption", NULL, NULL, "", flags));
}

static void
sp_key_control_init(SpKeyControl *self)
{
  self->owner.stash_index = SP_PLACE_IN_BUILD;
  self->box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->box));
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}

void
sp_key_control_set_item(SpKeyControl *self, SpPlace item)
{
  g_return_if_fail(SP_IS_KEY_CONTROL(self));

  self->owner = item;
}

void
sp_key_control_set_usual(SpKeyControl *self, int usual)
{
  g_return_if_fail(SP_IS_KEY_CONTROL(self));

  self->usual = usual;
  sp_panel_refresh(self);
}

bool
sp_key_control_applies(SpKeyControl *self)
{
  const SpItem *item = g_str_equal(self->key->section, "item") ? sp_place_peek(self->owner) : NULL;

  return !item || (item->type &&
                   (sp_item_offers(item->type, self->key) || !sp_key_is_default(self->key, item)));
}

GtkWidget *
sp_key_control_get_editor(SpKeyControl *self)
{
  return self->editor;
}

const char *
sp_key_control_get_caption(SpKeyControl *self)
{
  return self->caption ? gtk_label_get_text(GTK_LABEL(self->caption)) : sp_key_label(self->key);
}
