/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-charts-view.h"

#include "app/armor/sp-figure-axis.h"
#include "app/chart/sp-chart.h"
#include "app/compare/sp-form-charts.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

struct _SpChartsView {
  SpPanel parent_instance;

  SpChart *damage_chart;
  GtkCheckButton *at_least;
  SpChart *kill_chart;
  SpChart *sweep_chart;
  GtkDropDown *figure;
  GtkDropDown *input;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE(SpChartsView, sp_charts_view, SP_TYPE_PANEL)

typedef struct {
  SpReport *report;
  SpFigure figure;
  SpSweepInput input;
} Request;

static const SpFigure swept_figures[] = {
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_DAMAGE_PER_ATTACK,
    SP_FIGURE_DAMAGE_PER_HIT,
    SP_FIGURE_ATTACKS_TO_KILL,
    SP_FIGURE_TO_HIT,
    SP_FIGURE_HIT_CHANCE,
    SP_FIGURE_STAGGER_CHANCE,
    SP_FIGURE_COUNTER_CHANCE,
    SP_FIGURE_SPEED,
    SP_FIGURE_AC,
    SP_FIGURE_ENEMY_HIT_CHANCE,
    SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
};

static void
free_request(gpointer request)
{
  sp_report_unref(((Request *)request)->report);
  g_free(request);
}

static gpointer
make_kill_chart(gconstpointer input, GCancellable *cancellable)
{
  return sp_kill_chart_new(((const Request *)input)->report, cancellable);
}

static gpointer
make_sweep_chart(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;

  return sp_sweep_chart_new(request->report, request->figure, request->input, cancellable);
}

/* Takes @data. */
static void
show_chart(SpChart *chart, SpChartData *data)
{
  sp_chart_set_data(chart, data);
  sp_chart_data_unref(data);
  sp_widget_set_class(chart, "stale", false);
}

static void
sweep_made_cb(gpointer self, gpointer data)
{
  show_chart(SP_CHARTS_VIEW(self)->sweep_chart, data);
}

static void
kill_chart_made_cb(gpointer self, gpointer data)
{
  show_chart(SP_CHARTS_VIEW(self)->kill_chart, data);
}

static void
start_chart(SpChartsView *self, SpChart *chart, const SpWork *work)
{
  Request request = {
      sp_report_ref(sp_panel_get_report(self)),
      swept_figures[gtk_drop_down_get_selected(self->figure)],
      gtk_drop_down_get_selected(self->input),
  };

  sp_widget_set_class(chart, "stale", true);
  sp_panel_start_work(self, work, g_memdup2(&request, sizeof request));
}

static void
start_sweep(SpChartsView *self)
{
  static const SpWork work = {make_sweep_chart, sweep_made_cb, free_request,
                              (GDestroyNotify)sp_chart_data_unref};

  start_chart(self, self->sweep_chart, &work);
}

static void
show_damage(SpChartsView *self)
{
  show_chart(self->damage_chart, sp_damage_chart_new(sp_panel_get_report(self),
                                                     gtk_check_button_get_active(self->at_least)));
}

static void
show_notes(SpChartsView *self)
{
  const SpReport *report = sp_panel_get_report(self);
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  g_autoptr(GString) idle = g_string_new(NULL);
  g_auto(GStrv) all = NULL;
  g_autofree char *text = NULL;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (report->forms[form].active != form)
      g_string_append_printf(idle, "%s%s", idle->len > 0 ? ", " : "", sp_form_name(form));
  }
  if (idle->len > 0) {
    g_autofree char *line =
        g_strdup_printf(_("Not in effect: %s. The Forms page says why."), idle->str);

    g_strv_builder_add(lines, line);
  }
  g_strv_builder_addv(lines, (const char **)report->not_modelled);
  all = g_strv_builder_end(lines);
  text = g_strjoinv(" ", all);
  sp_label_update(self->notes, *text ? text : NULL);
}

static void
sp_charts_view_refresh(SpPanel *panel)
{
  static const SpWork kill_work = {make_kill_chart, kill_chart_made_cb, free_request,
                                   (GDestroyNotify)sp_chart_data_unref};
  SpChartsView *self = SP_CHARTS_VIEW(panel);

  show_damage(self);
  show_notes(self);
  start_sweep(self);
  start_chart(self, self->kill_chart, &kill_work);
}

static void
sp_charts_view_class_init(SpChartsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_charts_view_refresh;

  g_type_ensure(SP_TYPE_CHART);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-charts-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, damage_chart);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, at_least);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, kill_chart);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, sweep_chart);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, figure);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, input);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, notes);
  gtk_widget_class_bind_template_callback(widget_class, show_damage);
  gtk_widget_class_set_css_name(widget_class, "chartsview");
}

static void
sp_charts_view_init(SpChartsView *self)
{
  g_autoptr(GtkStringList) inputs = gtk_string_list_new(NULL);

  gtk_widget_init_template(GTK_WIDGET(self));
  for (SpSweepInput input = 0; input < SP_N_SWEEP_INPUTS; input++)
    gtk_string_list_append(inputs, sp_sweep_input_name(input));
  gtk_drop_down_set_model(self->input, G_LIST_MODEL(inputs));
  sp_figure_fill_drop_down(self->figure, swept_figures, G_N_ELEMENTS(swept_figures));
  g_signal_connect_swapped(self->input, "notify::selected", G_CALLBACK(start_sweep), self);
  g_signal_connect_swapped(self->figure, "notify::selected", G_CALLBACK(start_sweep), self);
}
