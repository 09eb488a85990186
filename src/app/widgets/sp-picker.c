/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-picker.h"

#include "app/widgets/sp-choice-list.h"
#include "app/widgets/sp-text-flow.h"
#include "app/widgets/sp-widgets.h"

struct _SpPicker {
  GtkButton parent_instance;

  SpPickerFillFunc fill;
  gpointer data;
  SpDocument *document;
  bool allows_several;

  GtkWidget *glyph;
  GtkWidget *text;
  /* Only while it is open. */
  GtkWidget *popover;
  guint discard_source;
};

G_DEFINE_FINAL_TYPE(SpPicker, sp_picker, GTK_TYPE_BUTTON)

static guint picked_signal;

static void
discard_popover(gpointer data)
{
  SpPicker *self = data;

  g_clear_handle_id(&self->discard_source, g_source_remove);
  if (!self->popover)
    return;
  g_signal_handlers_disconnect_by_data(self->popover, self);
  /* Only hiding it gives back the keyboard, which it holds while it is open. */
  gtk_widget_set_visible(self->popover, FALSE);
  g_clear_pointer(&self->popover, gtk_widget_unparent);
}

static void
popover_closed_cb(SpPicker *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  /* The event that closed it is still on its way through the list. */
  if (!self->discard_source)
    self->discard_source = g_idle_add_once(discard_popover, self);
}

static GPtrArray *
make_choices(SpPicker *self)
{
  GPtrArray *choices = g_ptr_array_new_with_free_func(g_object_unref);

  self->fill(choices, self->data);
  return choices;
}

static void
list_chosen_cb(SpPicker *self, SpChoice *choice, SpChoiceList *list)
{
  if (!self->allows_several)
    gtk_popover_popdown(GTK_POPOVER(self->popover));
  g_signal_emit(self, picked_signal, 0, choice);
  if (self->allows_several && self->popover) {
    g_autoptr(GPtrArray) choices = make_choices(self);

    sp_choice_list_renew(list, choices, self->document);
  }
}

/* The keyboard can open a picker that is scrolled out of view, and even off every monitor, where
 * GDK cannot place a popover. It then opens at the window's nearest edge. */
static void
keep_anchor_in_window(SpPicker *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  graphene_rect_t window;
  graphene_rect_t own;

  if (!gtk_widget_compute_bounds(GTK_WIDGET(gtk_widget_get_root(widget)), widget, &window) ||
      !gtk_widget_compute_bounds(widget, widget, &own) ||
      graphene_rect_contains_rect(&window, &own))
    return;
  own.origin.x =
      CLAMP(own.origin.x, window.origin.x, window.origin.x + window.size.width - own.size.width);
  own.origin.y =
      CLAMP(own.origin.y, window.origin.y, window.origin.y + window.size.height - own.size.height);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                              &(GdkRectangle){(int)own.origin.x, (int)own.origin.y,
                                              (int)own.size.width, (int)own.size.height});
}

static void
sp_picker_clicked(GtkButton *button)
{
  SpPicker *self = SP_PICKER(button);
  g_autoptr(GPtrArray) choices = make_choices(self);
  GtkWidget *list;

  discard_popover(self);
  list = sp_choice_list_new(choices, self->document);
  g_signal_connect_object(list, "chosen", G_CALLBACK(list_chosen_cb), self, G_CONNECT_SWAPPED);

  self->popover = g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "halign", GTK_ALIGN_START,
                               "child", list, NULL);
  gtk_widget_add_css_class(self->popover, "choices");
  gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
  g_signal_connect_swapped(self->popover, "closed", G_CALLBACK(popover_closed_cb), self);
  keep_anchor_in_window(self);
  gtk_popover_popup(GTK_POPOVER(self->popover));
  gtk_widget_grab_focus(list);
}

static void
sp_picker_dispose(GObject *object)
{
  SpPicker *self = SP_PICKER(object);

  discard_popover(self);
  g_clear_object(&self->document);

  G_OBJECT_CLASS(sp_picker_parent_class)->dispose(object);
}

/* A button moves the focus only through itself, and would leave its open list. */
static gboolean
sp_picker_focus(GtkWidget *widget, GtkDirectionType direction)
{
  SpPicker *self = SP_PICKER(widget);

  if (self->popover && gtk_widget_get_visible(self->popover))
    return gtk_widget_child_focus(self->popover, direction);
  return GTK_WIDGET_CLASS(sp_picker_parent_class)->focus(widget, direction);
}

static void
sp_picker_class_init(SpPickerClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sp_picker_dispose;
  GTK_WIDGET_CLASS(klass)->focus = sp_picker_focus;
  GTK_BUTTON_CLASS(klass)->clicked = sp_picker_clicked;

  picked_signal = g_signal_new("picked", SP_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, SP_TYPE_CHOICE);
}

static void
sp_picker_init(SpPicker *self)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

  self->text = sp_label_new(NULL, NULL);
  gtk_label_set_wrap(GTK_LABEL(self->text), TRUE);
  sp_text_flow_adopt_label(GTK_LABEL(self->text));
  gtk_widget_set_hexpand(self->text, TRUE);
  gtk_box_append(GTK_BOX(box), self->text);
  gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("sp-down-symbolic"));

  gtk_button_set_child(GTK_BUTTON(self), box);
  gtk_widget_add_css_class(GTK_WIDGET(self), "picker");
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE, -1);
}

GtkWidget *
sp_picker_new(const char *label, SpPickerFillFunc fill, gpointer data)
{
  SpPicker *self = g_object_new(SP_TYPE_PICKER, NULL);

  sp_picker_set_fill(self, fill, data);
  sp_widget_set_label(self, label);
  return GTK_WIDGET(self);
}

void
sp_picker_set_fill(SpPicker *self, SpPickerFillFunc fill, gpointer data)
{
  g_return_if_fail(SP_IS_PICKER(self) && fill);

  self->fill = fill;
  self->data = data;
}

void
sp_picker_set_text(SpPicker *self, const char *text)
{
  if (g_str_equal(text, gtk_label_get_label(GTK_LABEL(self->text))))
    return;
  gtk_label_set_text(GTK_LABEL(self->text), text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                 -1);
}

void
sp_picker_set_glyph(SpPicker *self, const char *glyph)
{
  if (!self->glyph) {
    self->glyph = sp_glyph_new();
    gtk_box_prepend(GTK_BOX(gtk_button_get_child(GTK_BUTTON(self))), self->glyph);
  }
  if (!g_str_equal(glyph, gtk_label_get_label(GTK_LABEL(self->glyph))))
    gtk_label_set_markup(GTK_LABEL(self->glyph), glyph);
}

void
sp_picker_show_changes(SpPicker *self, SpDocument *document)
{
  g_set_object(&self->document, document);
}

void
sp_picker_allow_several(SpPicker *self)
{
  self->allows_several = true;
}
