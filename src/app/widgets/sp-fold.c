/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-fold.h"

#include "app/widgets/sp-widgets.h"

struct _SpFold {
  GtkToggleButton parent_instance;

  /* NULL until it has a text. */
  GtkWidget *text;
  /* NULL if its owner does the unfolding. */
  AdwBin *bin;
  SpFoldFunc make;
  gpointer data;
  GType panel_type;
};

G_DEFINE_FINAL_TYPE(SpFold, sp_fold, GTK_TYPE_TOGGLE_BUTTON)

enum {
  PROP_TEXT = 1,
};

static GtkWidget *
make_panel(gpointer self)
{
  return g_object_new(SP_FOLD(self)->panel_type, NULL);
}

static void
sp_fold_toggled(GtkToggleButton *toggle)
{
  SpFold *self = SP_FOLD(toggle);
  gboolean open = gtk_toggle_button_get_active(toggle);

  gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
  if (!self->bin)
    return;
  adw_bin_set_child(self->bin, open ? self->make(self->data) : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->bin), open);
}

static void
sp_fold_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                     GParamSpec *pspec G_GNUC_UNUSED)
{
  sp_fold_set_text(SP_FOLD(object), g_value_get_string(value));
}

static void
sp_fold_class_init(SpFoldClass *klass)
{
  G_OBJECT_CLASS(klass)->set_property = sp_fold_set_property;
  GTK_TOGGLE_BUTTON_CLASS(klass)->toggled = sp_fold_toggled;

  g_object_class_install_property(
      G_OBJECT_CLASS(klass), PROP_TEXT,
      g_param_spec_string("text", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
sp_fold_init(SpFold *self)
{
  g_object_set(self, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "icon-name",
               "view-more-symbolic", NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "fold");
}

void
sp_fold_set_content(SpFold *self, AdwBin *bin, SpFoldFunc make, gpointer data)
{
  g_return_if_fail(SP_IS_FOLD(self) && ADW_IS_BIN(bin) && make);

  self->bin = bin;
  self->make = make;
  self->data = data;
  gtk_widget_set_visible(GTK_WIDGET(bin), FALSE);
}

void
sp_fold_set_panel(SpFold *self, AdwBin *bin, GType type)
{
  sp_fold_set_content(self, bin, make_panel, self);
  self->panel_type = type;
}

void
sp_fold_set_text(SpFold *self, const char *text)
{
  if (!self->text) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

    self->text = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(box), self->text);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("sp-down-symbolic"));
    gtk_button_set_child(GTK_BUTTON(self), box);
  }
  if (g_str_equal(text, gtk_label_get_label(GTK_LABEL(self->text))))
    return;
  gtk_label_set_text(GTK_LABEL(self->text), text);
  sp_widget_set_label(self, text);
}
