/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-forms-view.h"

#include "app/forms/sp-breakdown.h"
#include "app/forms/sp-figures-table.h"
#include "app/forms/sp-form-profile.h"
#include "app/sheet/sp-trait-list.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

struct _SpFormsView {
  SpPanel parent_instance;

  /* Looking at a form is no edit, so it need not be the build's. */
  SpForm shown;
  SpForm build_form;
  int topic;

  SpFiguresTable *table;
  GtkWidget *problems;
  GtkWidget *not_modelled;
  AdwBin *traits;
  GtkWidget *heading;
  AdwBin *swatch;
  GtkWidget *title;
  GtkWidget *in_use;
  GtkWidget *use;
  GtkWidget *details;
  SpBreakdown *breakdown;
  SpFormProfile *profile;
};

G_DEFINE_FINAL_TYPE(SpFormsView, sp_forms_view, SP_TYPE_PANEL)

static void
show_topic(SpFormsView *self)
{
  sp_figures_table_choose(self->table, self->shown, self->topic);
  sp_breakdown_update(self->breakdown, sp_panel_get_report(self), self->shown, self->topic);
}

static void
show_form(SpFormsView *self)
{
  bool in_use = self->shown == self->build_form;

  sp_form_bar_set_form(SP_FORM_BAR(adw_bin_get_child(self->swatch)), self->shown);
  sp_label_update(self->title, sp_form_name(self->shown));
  gtk_widget_set_visible(self->in_use, in_use);
  gtk_widget_set_visible(self->use, !in_use);
  sp_form_profile_update(self->profile, sp_panel_get_report(self), self->shown);
  show_topic(self);
}

static void
show_sentences(GtkWidget *label, const char *heading, GStrv sentences)
{
  g_autofree char *list = g_strjoinv(" ", sentences);
  g_autofree char *markup = g_markup_printf_escaped("<b>%s</b> %s", heading, list);

  sp_label_update(label, *sentences ? markup : NULL);
}

static void
sp_forms_view_report_refined(SpPanel *self)
{
  sp_figures_table_update(SP_FORMS_VIEW(self)->table, sp_panel_get_report(self));
}

static void
sp_forms_view_refresh(SpPanel *panel)
{
  SpFormsView *self = SP_FORMS_VIEW(panel);
  const SpReport *report = sp_panel_get_report(self);
  bool weapon_only = sp_build_has_no_saber(&report->build);

  if (weapon_only || report->build.form != self->build_form)
    self->shown = self->build_form = report->build.form;
  sp_figures_table_update(self->table, report);
  show_sentences(self->problems, _("Not allowed in the game."), report->problems);
  show_sentences(self->not_modelled, _("Not modelled."), report->not_modelled);

  if (weapon_only && !adw_bin_get_child(self->traits))
    adw_bin_set_child(self->traits, sp_trait_list_new(sp_panel_get_document(self)));
  gtk_widget_set_visible(GTK_WIDGET(self->traits), weapon_only);
  gtk_widget_set_visible(self->heading, !weapon_only);
  show_form(self);
}

static gboolean
show_details(gpointer self)
{
  gtk_widget_set_visible(SP_FORMS_VIEW(self)->details, TRUE);
  return G_SOURCE_REMOVE;
}

static void
form_chosen_cb(SpFormsView *self, int form)
{
  self->shown = form;
  show_form(self);
}

static void
topic_chosen_cb(SpFormsView *self, int topic)
{
  self->topic = topic;
  show_topic(self);
}

static void
form_activated_cb(SpFormsView *self, int form)
{
  SpBuild build = *sp_panel_get_build(self);

  build.form = form;
  sp_document_set_build(sp_panel_get_document(self), &build);
}

static void
use_clicked_cb(SpFormsView *self)
{
  form_activated_cb(self, self->shown);
}

static void
sp_forms_view_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), SP_TYPE_FORMS_VIEW);

  G_OBJECT_CLASS(sp_forms_view_parent_class)->dispose(object);
}

static void
sp_forms_view_class_init(SpFormsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_forms_view_refresh;
  SP_PANEL_CLASS(klass)->report_refined = sp_forms_view_report_refined;
  G_OBJECT_CLASS(klass)->dispose = sp_forms_view_dispose;

  g_type_ensure(SP_TYPE_FIGURES_TABLE);
  g_type_ensure(SP_TYPE_BREAKDOWN);
  g_type_ensure(SP_TYPE_FORM_PROFILE);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-forms-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, table);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, problems);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, not_modelled);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, traits);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, heading);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, swatch);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, title);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, in_use);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, use);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, details);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, breakdown);
  gtk_widget_class_bind_template_child(widget_class, SpFormsView, profile);
  gtk_widget_class_bind_template_callback(widget_class, form_chosen_cb);
  gtk_widget_class_bind_template_callback(widget_class, form_activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, topic_chosen_cb);
  gtk_widget_class_bind_template_callback(widget_class, use_clicked_cb);
}

static void
sp_forms_view_init(SpFormsView *self)
{
  self->build_form = SP_FORM_NONE;
  self->topic = SP_FIGURE_DAMAGE_PER_HIT;
  gtk_widget_init_template(GTK_WIDGET(self));
  adw_bin_set_child(self->swatch, sp_form_swatch_new(SP_FORM_NONE));
  sp_widget_after_first_frame(self, show_details);
}
