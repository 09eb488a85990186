/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-wiki-view.h"

#include "app/compare/sp-text-grid.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-difference-text.h"
#include "plan/sp-rule-gaps.h"

#include <glib/gi18n.h>
#include <math.h>

/* How long whole fights may take before the other figures are shown without them. */
#define PATIENCE_MS 250

struct _SpWikiView {
  SpPanel parent_instance;

  GtkLabel *summary;
  GtkWidget *columns;
  SpTextGrid *gaps;

  guint patience_source;
};

G_DEFINE_FINAL_TYPE(SpWikiView, sp_wiki_view, SP_TYPE_PANEL)

typedef struct {
  SpBuild build;
  SpReportOptions options;
} Request;

static char *
format_value(const SpRuleGap *gap, double value)
{
  if (!gap->is_active_form)
    return sp_figure_format(gap->figure, value);
  return g_strdup(value == SP_FORM_NONE ? _("None") : sp_form_name((int)value));
}

static char *
name_causes(const SpRuleGap *gap)
{
  GString *text = g_string_new(NULL);

  for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
    if (!sp_rule_set_follows_wiki(gap->causes, difference))
      continue;
    if (text->len > 0)
      g_string_append_c(text, '\n');
    g_string_append_printf(text, "•\u00a0%s", sp_difference_text(difference)->subject);
    if (sp_rule_set_follows_wiki(gap->joint_causes, difference))
      g_string_append_printf(text, " %s", _("(not on its own)"));
  }
  return g_string_free(text, FALSE);
}

static char *
explain_causes(const SpRuleGap *gap)
{
  GString *text = g_string_new(NULL);

  for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
    const SpDifferenceText *rule = sp_difference_text(difference);

    if (sp_rule_set_follows_wiki(gap->causes, difference))
      g_string_append_printf(text, _("%s\nGame: %s\nWiki: %s\n\n"), rule->subject, rule->game,
                             rule->wiki);
  }
  return g_strchomp(g_string_free(text, FALSE));
}

static void
add_gap(SpWikiView *self, const SpRuleGap *gap)
{
  g_autofree char *causes = name_causes(gap);
  g_autofree char *explanation = explain_causes(gap);
  g_autofree char *game = format_value(gap, gap->game);
  g_autofree char *wiki = format_value(gap, gap->wiki);
  g_autofree char *change = NULL;
  SpTextCell cells[] = {
      {gap->is_active_form ? _("Form in effect") : sp_figure_name(gap->figure)},
      {game},
      {wiki},
      {"", causes, .tooltip = explanation},
  };

  if (!gap->is_active_form) {
    if (isfinite(gap->wiki - gap->game))
      change = sp_figure_format_change(gap->figure, gap->wiki - gap->game);
    cells[2].detail = change;
    cells[2].verdict = sp_figure_compare(gap->figure, gap->wiki, gap->game) > 0 ? SP_VERDICT_BETTER
                                                                                : SP_VERDICT_WORSE;
  }
  /* A wider spread is a matter of taste. */
  if (gap->figure == SP_FIGURE_DAMAGE_SD)
    cells[2].verdict = SP_VERDICT_DIFFERENT;
  sp_text_grid_add(self->gaps, SP_TEXT_ROW_VALUES, cells, G_N_ELEMENTS(cells));
}

/* Gives how many there are. */
static int
add_rules(SpWikiView *self, SpRuleSet causes)
{
  const SpTextCell headings[] = {
      {_("The rules behind them")}, {_("In the game")}, {_("In the wiki")}};
  int count = 0;

  for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
    const SpDifferenceText *text = sp_difference_text(difference);
    const SpTextCell cells[] = {{text->subject}, {text->game}, {text->wiki}};

    if (!sp_rule_set_follows_wiki(causes, difference))
      continue;
    if (count++ == 0)
      sp_text_grid_add(self->gaps, SP_TEXT_ROW_HEADING, headings, G_N_ELEMENTS(headings));
    sp_text_grid_add(self->gaps, SP_TEXT_ROW_SENTENCES, cells, G_N_ELEMENTS(cells));
  }
  return count;
}

static void
show_summary(SpWikiView *self, guint n_gaps, int n_rules, bool fights)
{
  g_autoptr(GString) text = g_string_new(NULL);

  if (n_gaps == 0) {
    g_string_append(text, _("The wiki and the game agree on every figure of this build."));
  } else {
    g_string_append_printf(text,
                           ngettext("By the wiki, this build differs in %u figure.",
                                    "By the wiki, this build differs in %u figures.", n_gaps),
                           n_gaps);
    g_string_append_c(text, ' ');
    g_string_append_printf(
        text, ngettext("The %d rule is listed last.", "The %d rules are listed last.", n_rules),
        n_rules);
  }
  if (!fights)
    g_string_append_printf(text, " %s", _("Attacks to kill are still being worked out."));
  sp_label_update(self->summary, text->str);
}

/* Takes @gaps. */
static void
show_gaps(SpWikiView *self, GArray *gaps, bool fights)
{
  SpRuleSet causes = SP_RULES_GAME;

  sp_text_grid_start(self->gaps);
  for (guint i = 0; i < gaps->len; i++) {
    const SpRuleGap *gap = &g_array_index(gaps, SpRuleGap, i);

    if (i == 0 || gap[-1].form != gap->form)
      sp_text_grid_add(self->gaps, SP_TEXT_ROW_HEADING, &(SpTextCell){sp_form_name(gap->form)}, 1);
    add_gap(self, gap);
    causes.wiki |= gap->causes.wiki;
  }
  show_summary(self, gaps->len, add_rules(self, causes), fights);
  sp_text_grid_finish(self->gaps);
  gtk_widget_set_visible(self->columns, gaps->len > 0);
  g_array_unref(gaps);
}

static gpointer
find_gaps(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;

  return sp_rule_gaps_new(&request->build, request->options, cancellable);
}

static void
start_search(SpWikiView *self, const SpWork *work, bool fights)
{
  Request request = {
      *sp_panel_get_build(self),
      {.forms_at = sp_document_get_forms_at(sp_panel_get_document(self)), .fights = fights}};

  sp_panel_start_work(self, work, g_memdup2(&request, sizeof request));
}

static void
stop_searching(SpWikiView *self)
{
  g_clear_handle_id(&self->patience_source, g_source_remove);
  sp_panel_cancel_work(self);
}

static void
quick_search_done_cb(gpointer self, gpointer gaps)
{
  show_gaps(self, gaps, false);
}

static void
full_search_done_cb(gpointer self, gpointer gaps)
{
  stop_searching(self);
  show_gaps(self, gaps, true);
}

static void
patience_over_cb(gpointer data)
{
  static const SpWork work = {find_gaps, quick_search_done_cb, g_free,
                              (GDestroyNotify)g_array_unref};
  SpWikiView *self = data;

  self->patience_source = 0;
  if (sp_panel_is_working(self))
    start_search(self, &work, false);
}

static void
sp_wiki_view_refresh(SpPanel *panel)
{
  static const SpWork work = {find_gaps, full_search_done_cb, g_free,
                              (GDestroyNotify)g_array_unref};
  SpWikiView *self = SP_WIKI_VIEW(panel);

  stop_searching(self);
  self->patience_source = g_timeout_add_once(PATIENCE_MS, patience_over_cb, self);
  start_search(self, &work, true);
}

static void
sp_wiki_view_dispose(GObject *object)
{
  SpWikiView *self = SP_WIKI_VIEW(object);

  stop_searching(self);

  G_OBJECT_CLASS(sp_wiki_view_parent_class)->dispose(object);
}

static void
sp_wiki_view_class_init(SpWikiViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_wiki_view_refresh;
  G_OBJECT_CLASS(klass)->dispose = sp_wiki_view_dispose;

  g_type_ensure(SP_TYPE_TEXT_GRID);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-wiki-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpWikiView, summary);
  gtk_widget_class_bind_template_child(widget_class, SpWikiView, columns);
  gtk_widget_class_bind_template_child(widget_class, SpWikiView, gaps);
}

static void
sp_wiki_view_init(SpWikiView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
