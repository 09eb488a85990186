/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-fold.h"

#include "app/widgets/sp-widgets.h"

typedef struct {
  GtkBox *box;
  SpFoldFunc make;
  gpointer data;
  GtkWidget *content;
} Fold;

static void
toggled_cb(GtkToggleButton *toggle, Fold *fold)
{
  gboolean open = gtk_toggle_button_get_active(toggle);

  if (open) {
    fold->content = fold->make(fold->data);
    gtk_box_append(fold->box, fold->content);
  } else {
    gtk_box_remove(fold->box, g_steal_pointer(&fold->content));
  }
  gtk_accessible_update_state(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
}

void
sp_fold_attach(GtkToggleButton *toggle, GtkBox *box, SpFoldFunc make, gpointer data)
{
  Fold *fold = g_memdup2(&(Fold){box, make, data}, sizeof *fold);

  g_object_set_data_full(G_OBJECT(toggle), "sp-fold", fold, g_free);
  g_signal_connect(toggle, "toggled", G_CALLBACK(toggled_cb), fold);
}

GtkToggleButton *
sp_fold_toggle_new(const char *label)
{
  GtkWidget *toggle =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box;
  GtkWidget *text;

  gtk_widget_add_css_class(toggle, "fold");
  if (!label) {
    gtk_button_set_icon_name(GTK_BUTTON(toggle), "view-more-symbolic");
    return GTK_TOGGLE_BUTTON(toggle);
  }

  box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  text = sp_label_new(NULL, NULL);
  gtk_label_set_ellipsize(GTK_LABEL(text), PANGO_ELLIPSIZE_END);
  gtk_box_append(GTK_BOX(box), text);
  gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("sp-down-symbolic"));
  gtk_button_set_child(GTK_BUTTON(toggle), box);
  sp_fold_toggle_set_label(GTK_TOGGLE_BUTTON(toggle), label);
  return GTK_TOGGLE_BUTTON(toggle);
}

void
sp_fold_toggle_set_label(GtkToggleButton *toggle, const char *label)
{
  GtkLabel *text = GTK_LABEL(gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(toggle))));

  if (g_str_equal(label, gtk_label_get_label(text)))
    return;
  gtk_label_set_text(text, label);
  sp_widget_set_label(toggle, label);
}
