/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-charts-view.h"

#include "app/armor/sp-figure-drop-down.h"
#include "app/chart/sp-chart.h"
#include "app/compare/sp-form-charts.h"
#include "app/forms/sp-notes-button.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "export/sp-summary.h"
#include "plan/sp-form-ranking.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

struct _SpChartsView {
  SpPanel parent_instance;

  SpChart *damage_chart;
  GtkCheckButton *at_least;
  SpChart *kill_chart;
  SpChart *sweep_chart;
  GtkDropDown *figure;
  GtkDropDown *input;
  SpNotesButton *omissions;
  GtkLabel *notes;

  /* The drop-downs are getting their items, and may have none selected. */
  bool is_filling;
};

G_DEFINE_FINAL_TYPE(SpChartsView, sp_charts_view, SP_TYPE_PANEL)

typedef struct {
  SpReport *report;
  char *caption;
  SpFigure figure;
  SpSweepInput input;
} Request;

static const SpFigure swept_figures[] = {
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_WIN_CHANCE,
    SP_FIGURE_HP_LOST,
    SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN,
    SP_FIGURE_DAMAGE_PER_ATTACK,
    SP_FIGURE_DAMAGE_PER_HIT,
    SP_FIGURE_ATTACKS_TO_KILL,
    SP_FIGURE_DUEL_TURNS,
    SP_FIGURE_TO_HIT,
    SP_FIGURE_HIT_CHANCE,
    SP_FIGURE_SPEED,
    SP_FIGURE_AC,
    SP_FIGURE_ENEMY_HIT_CHANCE,
    SP_FIGURE_STAGGER_CHANCE,
    SP_FIGURE_COUNTER_CHANCE,
};

enum {
  /* The last figures above, and the last input of a sweep, mean nothing without forms. */
  N_FORM_FIGURES = 2,
  N_FORM_INPUTS = 1,
};
G_STATIC_ASSERT(SP_SWEEP_INPUT_FORM_SKILL == SP_N_SWEEP_INPUTS - N_FORM_INPUTS);

static void
free_request(gpointer request)
{
  sp_report_unref(((Request *)request)->report);
  g_free(((Request *)request)->caption);
  g_free(request);
}

/* What an exported chart is of. */
static char *
make_caption(SpChartsView *self)
{
  const SpReport *report = sp_panel_get_report(self);
  g_autofree char *summary = sp_summary_of_all(&report->build, report->options);

  return g_strdup_printf("%s: %s", sp_document_get_title(sp_panel_get_document(self)), summary);
}

/* Gives back @data, which may be NULL. */
static SpChartData *
add_caption(SpChartData *data, const char *caption)
{
  if (data)
    sp_chart_data_set_caption(data, caption);
  return data;
}

static gpointer
make_kill_chart(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;

  return add_caption(sp_kill_chart_new(request->report, cancellable), request->caption);
}

static gpointer
make_sweep_chart(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;

  return add_caption(
      sp_sweep_chart_new(request->report, request->figure, request->input, cancellable),
      request->caption);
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
      make_caption(self),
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

  if (!self->is_filling)
    start_chart(self, self->sweep_chart, &work);
}

static void
show_damage(SpChartsView *self)
{
  g_autofree char *caption = make_caption(self);
  SpChartData *data =
      sp_damage_chart_new(sp_panel_get_report(self), gtk_check_button_get_active(self->at_least));

  show_chart(self->damage_chart, add_caption(data, caption));
}

static void
show_notes(SpChartsView *self)
{
  const SpReport *report = sp_panel_get_report(self);
  SpFormSet idle = sp_build_learnable_forms(&report->build, report->options.rules);
  g_autofree char *names = NULL;
  g_autofree char *text = NULL;
  g_auto(GStrv) left_out = sp_omissions_list_about(report->omissions, SP_ASPECTS_OF_DUEL);

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (report->forms[form].active == form)
      idle &= ~SP_BIT(form);
  names = sp_form_set_describe(idle);
  text = g_strdup_printf(_("Not in effect: %s. The Forms page says why."), names);
  sp_label_update(self->notes, idle ? text : NULL);
  sp_notes_button_show_omissions(self->omissions, left_out);
}

/* Keeps what is selected, if it is still offered. */
static void
fill_choices(SpChartsView *self, bool with_forms)
{
  const guint n_figures = G_N_ELEMENTS(swept_figures) - (with_forms ? 0 : N_FORM_FIGURES);
  const guint n_inputs = SP_N_SWEEP_INPUTS - (with_forms ? 0 : N_FORM_INPUTS);
  const guint figure = gtk_drop_down_get_selected(self->figure);
  const guint input = gtk_drop_down_get_selected(self->input);
  GListModel *old = gtk_drop_down_get_model(self->input);
  g_autoptr(GtkStringList) inputs = NULL;

  if (old && g_list_model_get_n_items(old) == n_inputs)
    return;
  inputs = gtk_string_list_new(NULL);
  for (guint i = 0; i < n_inputs; i++)
    gtk_string_list_append(inputs, sp_sweep_input_name(i));
  self->is_filling = true;
  gtk_drop_down_set_model(self->input, G_LIST_MODEL(inputs));
  gtk_drop_down_set_selected(self->input, input < n_inputs ? input : 0);
  sp_figure_drop_down_fill(self->figure, swept_figures, n_figures);
  gtk_drop_down_set_selected(self->figure, figure < n_figures ? figure : 0);
  self->is_filling = false;
}

static void
sp_charts_view_refresh(SpPanel *panel)
{
  static const SpWork kill_work = {make_kill_chart, kill_chart_made_cb, free_request,
                                   (GDestroyNotify)sp_chart_data_unref};
  SpChartsView *self = SP_CHARTS_VIEW(panel);

  fill_choices(self, sp_build_can_learn_forms(sp_panel_get_build(self)));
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
  g_type_ensure(SP_TYPE_NOTES_BUTTON);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-charts-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, damage_chart);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, at_least);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, kill_chart);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, sweep_chart);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, figure);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, input);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, notes);
  gtk_widget_class_bind_template_child(widget_class, SpChartsView, omissions);
  gtk_widget_class_bind_template_callback(widget_class, show_damage);
  gtk_widget_class_set_css_name(widget_class, "chartsview");
}

static void
sp_charts_view_init(SpChartsView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(self->input, "notify::selected", G_CALLBACK(start_sweep), self);
  g_signal_connect_swapped(self->figure, "notify::selected", G_CALLBACK(start_sweep), self);
}
