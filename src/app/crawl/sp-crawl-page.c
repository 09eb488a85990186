/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/crawl/sp-crawl-page.h"

#include "app/chart/sp-chart.h"
#include "app/crawl/sp-crawl-charts.h"
#include "app/crawl/sp-crawl-figures.h"
#include "app/crawl/sp-crawl-inputs.h"
#include "app/document/sp-work.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpCrawlPage {
  AdwBin parent_instance;

  GtkLabel *summary;
  GtkLabel *version_label;
  SpCrawlInputs *inputs;
  SpCrawlFigures *figures;
  SpChart *rolls;
  SpChart *comparison;
  GtkLabel *notes;

  GCancellable *comparing;
};

G_DEFINE_FINAL_TYPE(SpCrawlPage, sp_crawl_page, ADW_TYPE_BIN)

static gpointer
compare(gconstpointer query, GCancellable *cancellable)
{
  return sp_crawl_chart_comparison(query, cancellable);
}

static void
compared_cb(gpointer owner, gpointer result)
{
  g_autoptr(SpChartData) data = result;

  sp_chart_set_data(SP_CRAWL_PAGE(owner)->comparison, data);
}

static void
show_charts(SpCrawlPage *self, const SpCrawlAnswer *answer)
{
  static const SpWork comparison = {compare, compared_cb, g_free,
                                    (GDestroyNotify)sp_chart_data_unref};

  gtk_widget_set_visible(GTK_WIDGET(self->rolls), answer->roll_count > 0);
  if (answer->roll_count > 0) {
    g_autoptr(SpChartData) data = sp_crawl_chart_rolls(answer);

    sp_chart_set_data(self->rolls, data);
  }
  if (answer->query.calculator->comparison)
    sp_work_start(&self->comparing, &comparison, self,
                  g_memdup2(&answer->query, sizeof answer->query));
}

static void
show_notes(SpCrawlPage *self, const SpCrawlAnswer *answer)
{
  g_autoptr(GString) notes = g_string_new(NULL);
  g_autofree char *version = g_strdup_printf(_("Holds for Crawl %s"), answer->version);

  for (guint i = 0; i < answer->notes->len; i++)
    g_string_append_printf(notes, "%s%s", i > 0 ? "\n\n" : "", (char *)answer->notes->pdata[i]);
  sp_label_update(self->notes, notes->len > 0 ? notes->str : NULL);
  sp_label_update(self->version_label, version);
}

static void
inputs_changed_cb(SpCrawlPage *self)
{
  g_autoptr(SpCrawlAnswer) answer = sp_crawl_answer_new(sp_crawl_inputs_get_query(self->inputs));

  sp_crawl_inputs_show_used(self->inputs, answer);
  sp_crawl_figures_show(self->figures, answer);
  show_charts(self, answer);
  show_notes(self, answer);
}

static void
sp_crawl_page_dispose(GObject *object)
{
  sp_work_cancel(&SP_CRAWL_PAGE(object)->comparing);
  gtk_widget_dispose_template(GTK_WIDGET(object), SP_TYPE_CRAWL_PAGE);
  G_OBJECT_CLASS(sp_crawl_page_parent_class)->dispose(object);
}

static void
sp_crawl_page_class_init(SpCrawlPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_crawl_page_dispose;

  g_type_ensure(SP_TYPE_CHART);
  g_type_ensure(SP_TYPE_CRAWL_FIGURES);
  g_type_ensure(SP_TYPE_CRAWL_INPUTS);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-crawl-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpCrawlPage, summary);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlPage, version_label);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlPage, inputs);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlPage, figures);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlPage, rolls);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlPage, comparison);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlPage, notes);
  gtk_widget_class_bind_template_callback(widget_class, inputs_changed_cb);
}

static void
sp_crawl_page_init(SpCrawlPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
sp_crawl_page_new(const SpCrawlCalculator *calculator)
{
  g_return_val_if_fail(calculator, NULL);

  SpCrawlPage *self = g_object_new(SP_TYPE_CRAWL_PAGE, NULL);

  gtk_label_set_text(self->summary, _(calculator->summary));
  gtk_widget_set_visible(GTK_WIDGET(self->comparison), calculator->comparison != NULL);
  sp_crawl_inputs_fill(self->inputs, calculator);
  inputs_changed_cb(self);
  return GTK_WIDGET(self);
}
