/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-form-profile.h"

#include "app/chart/sp-chart.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>

struct _SpFormProfile {
  GtkBox parent_instance;

  GtkWidget *spread;
  GtkWidget *chart;
  GtkWidget *effects;
  GtkWidget *training;
};

G_DEFINE_FINAL_TYPE(SpFormProfile, sp_form_profile, GTK_TYPE_BOX)

static void
show_damage(SpFormProfile *self, const SpReport *report, SpForm form, bool weapon_only)
{
  const double *values = report->forms[form].values;
  g_autoptr(SpChartData) data = sp_chart_data_new(SP_CHART_KIND_BARS, _("Damage of one attack"));
  g_autofree char *mean =
      sp_figure_format(SP_FIGURE_DAMAGE_PER_ATTACK, values[SP_FIGURE_DAMAGE_PER_ATTACK]);
  g_autofree char *deviation = sp_figure_format(SP_FIGURE_DAMAGE_SD, values[SP_FIGURE_DAMAGE_SD]);
  g_autofree char *spread = g_strdup_printf(_("Damage of one attack: %s ± %s"), mean, deviation);

  sp_chart_data_set_x_axis(data, _("Damage (hit points)"), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, _("Chance"), SP_CHART_SCALE_CHANCE);
  sp_chart_series_add_dist(weapon_only ? sp_chart_data_add_series(data, _("Weapon"), SP_FORM_NONE)
                                       : sp_chart_data_add_series(data, sp_form_name(form), form),
                           report->damage[form]);
  sp_chart_set_data(SP_CHART(self->chart), data);
  sp_label_update(self->spread, spread);
}

static void
sp_form_profile_class_init(SpFormProfileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(SP_TYPE_CHART);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-form-profile.ui");
  gtk_widget_class_bind_template_child(widget_class, SpFormProfile, spread);
  gtk_widget_class_bind_template_child(widget_class, SpFormProfile, chart);
  gtk_widget_class_bind_template_child(widget_class, SpFormProfile, effects);
  gtk_widget_class_bind_template_child(widget_class, SpFormProfile, training);
}

static void
sp_form_profile_init(SpFormProfile *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
sp_form_profile_update(SpFormProfile *self, const SpReport *report, SpForm shown)
{
  const bool weapon_only = shown == SP_FORM_NONE;
  const SpForm form = weapon_only ? report->build.form : shown;
  g_autofree char *training =
      g_strdup_printf(_("Training: %s"), sp_form_describe_training(form, report->options.rules));
  g_auto(GStrv) effects = NULL;

  effects = weapon_only ? g_new0(char *, 1)
                        : sp_form_summary_list_effects(&report->build, report->options.rules, form);
  show_damage(self, report, form, weapon_only);
  sp_label_update_lines(self->effects, (const char *const *)effects);
  sp_label_update(self->training, weapon_only ? NULL : training);
}
