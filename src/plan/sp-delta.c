/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-delta.h"

#include "catalogue/sp-names.h"
#include "plan/sp-means.h"
#include "plan/sp-review.h"
#include "rules/character/sp-form-status.h"

#include <glib/gi18n.h>

static SpFormSet
find_forms_in_effect(const SpBuild *build, SpReportOptions options)
{
  SpBuild trained = sp_means_build(build, options);
  SpHero hero;

  sp_hero_init(&hero, &trained, options.rules);
  return sp_forms_in_effect(&hero);
}

void
sp_baseline_init(SpBaseline *self, const SpBuild *build, SpReportOptions options, SpForm form)
{
  self->options = options;
  self->form = form;
  self->figures = sp_means_of_form(build, options, form);
  sp_rules_body(build, options.rules, &self->body);
  self->shooting = sp_rules_shooting_worth(build, options.rules);
  self->forms_in_effect = find_forms_in_effect(build, options);
}

/* Rounding noise is no change. */
static double
measure_change(SpFigure figure, double from, double to)
{
  return sp_figure_compare(figure, to, from) == 0 ? 0 : to - from;
}

SpDelta
sp_baseline_weigh(const SpBaseline *self, const SpBuild *changed)
{
  SpFigures figures = sp_means_of_form(changed, self->options, self->form);
  SpFormSet forms = find_forms_in_effect(changed, self->options);
  SpBody body;

  sp_rules_body(changed, self->options.rules, &body);
  return (SpDelta){
      .damage_per_turn =
          measure_change(SP_FIGURE_DAMAGE_PER_TURN, self->figures.values[SP_FIGURE_DAMAGE_PER_TURN],
                         figures.values[SP_FIGURE_DAMAGE_PER_TURN]),
      .ac = measure_change(SP_FIGURE_AC, self->figures.values[SP_FIGURE_AC],
                           figures.values[SP_FIGURE_AC]),
      .forms_lost = self->forms_in_effect & ~forms,
      .forms_gained = forms & ~self->forms_in_effect,
      .dr = sp_review_shown_dr(figures.dr) - sp_review_shown_dr(self->figures.dr),
      .body = sp_body_change(&self->body, &body),
      .shooting = measure_change(SP_FIGURE_DAMAGE_PER_TURN, self->shooting,
                                 sp_rules_shooting_worth(changed, self->options.rules)),
  };
}

/* Past two, a count is quicker to read than the names. */
static char *
name_forms(SpFormSet forms)
{
  const int count = __builtin_popcount(forms);

  return count <= 2 ? sp_form_set_describe(forms)
                    : g_strdup_printf(ngettext("%d form", "%d forms", count), count);
}

/* Clauses with commas between them, and whether they are for the better. */
typedef struct {
  GString *text;
  SpVerdict verdict;
} Summary;

static void add_clause(Summary *summary, bool is_better, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

static void
add_clause(Summary *summary, bool is_better, const char *format, ...)
{
  SpVerdict verdict = is_better ? SP_VERDICT_BETTER : SP_VERDICT_WORSE;
  va_list values;

  if (summary->text->len > 0)
    g_string_append(summary->text, ", ");
  va_start(values, format);
  g_string_append_vprintf(summary->text, format, values);
  va_end(values);
  summary->verdict = summary->verdict == SP_VERDICT_SAME || summary->verdict == verdict
                         ? verdict
                         : SP_VERDICT_MIXED;
}

static char *
finish(Summary summary, SpVerdict *verdict)
{
  *verdict = summary.verdict;
  return g_string_free(summary.text, summary.text->len == 0);
}

char *
sp_delta_describe_figures(const SpDelta *self, SpVerdict *verdict)
{
  Summary summary = {g_string_new(NULL), SP_VERDICT_SAME};
  g_autofree char *damage =
      sp_figure_format_change(SP_FIGURE_DAMAGE_PER_TURN, self->damage_per_turn);
  g_autofree char *shooting = sp_figure_format_change(SP_FIGURE_DAMAGE_PER_TURN, self->shooting);
  g_autofree char *ac = sp_figure_format_change(SP_FIGURE_AC, self->ac);

  if (self->damage_per_turn != 0)
    add_clause(&summary, self->damage_per_turn > 0, _("%s dmg/turn"), damage);
  if (self->shooting != 0)
    add_clause(&summary, self->shooting > 0, _("%s shooting"), shooting);
  if (self->ac != 0)
    add_clause(&summary, self->ac < 0, _("AC %s"), ac);
  if (self->dr != 0)
    add_clause(&summary, self->dr > 0, _("DR %+d"), self->dr);
  return finish(summary, verdict);
}

/* The forms are left out, since those in effect say more than those that armor allows. */
static void
add_body(Summary *summary, SpBodyChange change, bool gains)
{
  g_auto(GStrv) phrases = NULL;

  change.forms_blocked = change.forms_freed = 0;
  phrases = gains ? sp_body_change_list_gains(&change) : sp_body_change_list_costs(&change);
  for (GStrv phrase = phrases; *phrase; phrase++)
    add_clause(summary, gains, "%s", *phrase);
}

char *
sp_delta_describe_effects(const SpDelta *self, SpVerdict *verdict)
{
  Summary summary = {g_string_new(NULL), SP_VERDICT_SAME};
  g_autofree char *lost = name_forms(self->forms_lost);
  g_autofree char *gained = name_forms(self->forms_gained);

  if (self->forms_lost)
    add_clause(&summary, false, _("loses %s"), lost);
  add_body(&summary, self->body, false);
  if (self->forms_gained)
    add_clause(&summary, true, _("gains %s"), gained);
  add_body(&summary, self->body, true);
  return finish(summary, verdict);
}
