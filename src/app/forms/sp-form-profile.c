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

/* @style is that of a chart's series. */
static void
show_damage(SpFormProfile *self, const char *title, const char *name, int style, SpDist damage,
            double mean, double deviation)
{
  g_autoptr(SpChartData) data = sp_chart_data_new(SP_CHART_KIND_BARS, title);
  g_autofree char *middle = sp_figure_format(SP_FIGURE_DAMAGE_PER_ATTACK, mean);
  g_autofree char *width = sp_figure_format(SP_FIGURE_DAMAGE_SD, deviation);
  g_autofree char *spread = g_strdup_printf(_("%s: %s ± %s"), title, middle, width);

  sp_chart_data_set_x_axis(data, _("Damage (hit points)"), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, _("Chance"), SP_CHART_SCALE_CHANCE);
  sp_chart_series_add_dist(sp_chart_data_add_series(data, name, style), damage);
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
  show_damage(self, _("Damage of one attack"), weapon_only ? _("Weapon") : sp_form_name(form),
              shown, report->damage[form], report->forms[form].values[SP_FIGURE_DAMAGE_PER_ATTACK],
              report->forms[form].values[SP_FIGURE_DAMAGE_SD]);
  sp_label_update_lines(self->effects, (const char *const *)effects);
  sp_label_update(self->training, weapon_only ? NULL : training);
}

void
sp_form_profile_show_shooting(SpFormProfile *self, const SpReport *report)
{
  const double *values = report->shooting.values;

  show_damage(self, _("Damage of one volley"), _("Shooting"), SP_FORM_NONE, report->shooting_damage,
              values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK], values[SP_SHOT_FIGURE_DAMAGE_SD]);
  sp_label_update(self->effects,
                  sp_build_can_learn_forms(&report->build) ? _("No form changes a shot.") : NULL);
  sp_label_update(self->training, NULL);
}
