/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-place.h"

#include "app/widgets/sp-number.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"

typedef struct {
  SpPlace field;
  GType type;
  const char *unset;
} Binding;

static const char binding_key[] = "sp-binding";

static void
copy_into(gpointer base, SpPlace field, gconstpointer value, gsize size)
{
  memcpy((char *)base + field.offset, value, size);
}

SpPlace
sp_place_of_slot(SpDocument *document, SpSlot slot)
{
  return (SpPlace){document, SP_PLACE_IN_BUILD, offsetof(SpBuild, gear) + slot * sizeof(SpItem)};
}

gconstpointer
sp_place_peek(SpPlace self)
{
  static const SpItem nothing;
  const SpBuildFile *file = sp_document_get_file(self.document);
  gconstpointer base = &nothing;

  if (self.stash_index == SP_PLACE_IN_BUILD)
    base = &file->build;
  else if ((guint)self.stash_index < file->stash->len)
    base = &g_array_index(file->stash, SpItem, self.stash_index);
  return (const char *)base + self.offset;
}

void
sp_place_write(SpPlace self, gconstpointer value, gsize size)
{
  g_autoptr(SpBuildFile) file = NULL;

  if (memcmp(sp_place_peek(self), value, size) == 0)
    return;
  file = sp_build_file_copy(sp_document_get_file(self.document));
  if (self.stash_index == SP_PLACE_IN_BUILD)
    copy_into(&file->build, self, value, size);
  else if ((guint)self.stash_index < file->stash->len)
    copy_into(&g_array_index(file->stash, SpItem, self.stash_index), self, value, size);
  sp_document_set_file(self.document, file);
}

void
sp_place_preview(SpPlace self, SpChoice *choice, gconstpointer value, gsize size)
{
  if (self.stash_index == SP_PLACE_IN_BUILD)
    copy_into(sp_choice_start_outcome(choice, sp_document_get_build(self.document)), self, value,
              size);
}

static const Binding *
binding_of(gpointer control)
{
  return g_object_get_data(control, binding_key);
}

static GtkWidget *
bind(GtkWidget *control, Binding *binding, GCallback refresh)
{
  g_object_set_data_full(G_OBJECT(control), binding_key, binding, g_free);
  sp_widget_follow_now(control, binding->field.document, refresh);
  return control;
}

static Binding *
make_binding(SpPlace field, GType type, const char *unset)
{
  return g_memdup2(&(Binding){field, type, unset}, sizeof(Binding));
}

static int
read_int(const Binding *binding)
{
  return *(const int *)sp_place_peek(binding->field);
}

static void
refresh_number(GtkSpinButton *number)
{
  int value = read_int(binding_of(number));

  if (value != gtk_spin_button_get_value_as_int(number))
    gtk_spin_button_set_value(number, value);
}

static void
number_changed_cb(GtkSpinButton *number)
{
  int value = gtk_spin_button_get_value_as_int(number);

  sp_place_write(binding_of(number)->field, &value, sizeof value);
}

GtkWidget *
sp_place_number_new(SpPlace self, const char *label, int min, int max)
{
  GtkWidget *number =
      bind(sp_number_new(label, min, max), make_binding(self, 0, NULL), G_CALLBACK(refresh_number));

  g_signal_connect(number, "value-changed", G_CALLBACK(number_changed_cb), NULL);
  return number;
}

static void
refresh_check(GtkCheckButton *check)
{
  gtk_check_button_set_active(check, *(const bool *)sp_place_peek(binding_of(check)->field));
}

static void
check_toggled_cb(GtkCheckButton *check)
{
  bool value = gtk_check_button_get_active(check);

  sp_place_write(binding_of(check)->field, &value, sizeof value);
}

GtkWidget *
sp_place_check_new(SpPlace self, const char *label)
{
  GtkWidget *check = bind(gtk_check_button_new_with_label(label), make_binding(self, 0, NULL),
                          G_CALLBACK(refresh_check));

  g_signal_connect(check, "toggled", G_CALLBACK(check_toggled_cb), NULL);
  return check;
}

static const char *
name_value(const Binding *binding, int value)
{
  return value < 0 && binding->unset ? binding->unset : sp_name(binding->type, value);
}

static void
add_value(GPtrArray *choices, const Binding *binding, int value)
{
  SpChoice *choice = sp_choice_add(choices, name_value(binding, value), value == read_int(binding));

  choice->value = value;
  sp_place_preview(binding->field, choice, &value, sizeof value);
}

static void
fill_enum(GPtrArray *choices, gpointer data)
{
  const Binding *binding = data;
  g_autoptr(GEnumClass) values = g_type_class_ref(binding->type);

  if (binding->unset)
    add_value(choices, binding, -1);
  for (guint i = 0; i < values->n_values; i++)
    add_value(choices, binding, values->values[i].value);
}

static void
refresh_enum(SpPicker *picker)
{
  const Binding *binding = binding_of(picker);

  sp_picker_set_text(picker, name_value(binding, read_int(binding)));
}

static void
enum_picked_cb(SpPicker *picker, SpChoice *choice)
{
  sp_place_write(binding_of(picker)->field, &choice->value, sizeof choice->value);
}

GtkWidget *
sp_place_enum_new(SpPlace self, const char *label, GType type, const char *unset)
{
  Binding *binding = make_binding(self, type, unset);
  GtkWidget *picker =
      bind(sp_picker_new(label, fill_enum, binding), binding, G_CALLBACK(refresh_enum));

  if (self.stash_index == SP_PLACE_IN_BUILD)
    sp_picker_show_changes(SP_PICKER(picker), self.document);
  g_signal_connect(picker, "picked", G_CALLBACK(enum_picked_cb), NULL);
  return picker;
}

GtkWidget *
sp_captioned_new(const char *caption, GtkWidget *control)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = sp_label_new(caption, "field-caption");

  gtk_widget_set_hexpand(label, TRUE);
  gtk_widget_set_hexpand(box, FALSE);
  gtk_box_append(GTK_BOX(box), label);
  gtk_box_append(GTK_BOX(box), control);
  return box;
}

void
sp_mark_illegal(GtkWidget *control, const char *reason)
{
  if (!reason && !gtk_widget_has_css_class(control, "error"))
    return;
  sp_widget_set_class(control, "error", reason != NULL);
  gtk_widget_set_tooltip_text(control, reason);
  gtk_accessible_update_state(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_STATE_INVALID,
                              reason ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                              -1);
}

GtkWidget *
sp_reasons_new(void)
{
  GtkWidget *label = sp_paragraph_new(NULL, "reasons");

  gtk_widget_set_visible(label, FALSE);
  return label;
}
