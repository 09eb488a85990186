/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-forms-page.h"

#include "app/forms/sp-forms-view.h"
#include "app/sheet/sp-place.h"
#include "app/weapons/sp-weapons-page.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

static const SpRank shown_ranks[] = {SP_RANK_UNSTATED, SP_RANK_BASIC, SP_RANK_SKILLED,
                                     SP_RANK_EXPERT};

struct _SpFormsPage {
  SpPanel parent_instance;

  GtkToggleButton *ranks[G_N_ELEMENTS(shown_ranks)];
  GtkBox *box;
  GtkWidget *forms;
  /* NULL until it is first shown. */
  GtkWidget *weapons;
};

G_DEFINE_FINAL_TYPE(SpFormsPage, sp_forms_page, SP_TYPE_PANEL)

static void
sp_forms_page_refresh(SpPanel *panel)
{
  SpFormsPage *self = SP_FORMS_PAGE(panel);

  for (gsize i = 0; i < G_N_ELEMENTS(shown_ranks); i++)
    if (shown_ranks[i] == sp_document_get_forms_at(sp_panel_get_document(self)))
      gtk_toggle_button_set_active(self->ranks[i], TRUE);
}

static void
rank_toggled_cb(SpFormsPage *self, GtkToggleButton *toggle)
{
  for (gsize i = 0; i < G_N_ELEMENTS(shown_ranks); i++)
    if (self->ranks[i] == toggle && gtk_toggle_button_get_active(toggle))
      sp_document_set_forms_at(sp_panel_get_document(self), shown_ranks[i]);
}

static void
weapons_toggled_cb(SpFormsPage *self, GtkToggleButton *toggle)
{
  gboolean weapons = gtk_toggle_button_get_active(toggle);

  if (!self->weapons) {
    self->weapons = g_object_new(SP_TYPE_WEAPONS_PAGE, NULL);
    gtk_box_append(self->box, self->weapons);
  }
  gtk_widget_set_visible(self->forms, !weapons);
  gtk_widget_set_visible(self->weapons, weapons);
}

static GtkWidget *
make_group(void)
{
  GtkWidget *group = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class(group, "linked");
  return group;
}

static GtkToggleButton *
add_toggle(GtkWidget *group, const char *label)
{
  GtkWidget *first = gtk_widget_get_first_child(group);
  GtkWidget *toggle = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "group", first, "active",
                                   first == NULL, NULL);

  gtk_box_append(GTK_BOX(group), toggle);
  return GTK_TOGGLE_BUTTON(toggle);
}

static void
sp_forms_page_class_init(SpFormsPageClass *klass)
{
  SP_PANEL_CLASS(klass)->refresh = sp_forms_page_refresh;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "formspage");
}

static void
sp_forms_page_init(SpFormsPage *self)
{
  SpWrapBox *tools = SP_WRAP_BOX(sp_wrap_box_new(14, 4));
  GtkWidget *views = make_group();
  GtkWidget *ranks = make_group();
  GtkWidget *firearms = sp_label_new(_("Firearms are not modelled"), "note");

  self->box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->box));
  add_toggle(views, _("Forms"));
  g_signal_connect_swapped(add_toggle(views, _("Weapons")), "toggled",
                           G_CALLBACK(weapons_toggled_cb), self);
  for (gsize i = 0; i < G_N_ELEMENTS(shown_ranks); i++) {
    self->ranks[i] = add_toggle(ranks, i == 0 ? _("As trained") : sp_rank_name(shown_ranks[i]));
    g_signal_connect_swapped(self->ranks[i], "toggled", G_CALLBACK(rank_toggled_cb), self);
  }
  gtk_widget_set_tooltip_text(ranks,
                              _("Show every form, and the saber’s skill, as if trained this far"));
  gtk_widget_set_hexpand(firearms, TRUE);
  gtk_label_set_xalign(GTK_LABEL(firearms), 1);

  gtk_widget_add_css_class(GTK_WIDGET(tools), "tools");
  sp_wrap_box_append(tools, views);
  sp_wrap_box_append(tools, sp_captioned_new(_("Forms at"), ranks));
  sp_wrap_box_append(tools, firearms);
  gtk_box_append(self->box, GTK_WIDGET(tools));
  self->forms = g_object_new(SP_TYPE_FORMS_VIEW, NULL);
  gtk_box_append(self->box, self->forms);
}
