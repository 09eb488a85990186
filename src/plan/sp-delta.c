/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-delta.h"

#include "catalogue/sp-names.h"
#include "plan/sp-means.h"
#include "rules/character/sp-form-status.h"

#include <glib/gi18n.h>

static SpFormSet
find_forms_in_effect(const SpBuild *build, SpReportOptions options)
{
  SpBuild trained = sp_means_build(build, options);
  SpFormSet forms = 0;
  SpHero hero;

  sp_hero_init(&hero, &trained, options.rules);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (sp_form_status(&hero, form).active == form)
      forms |= SP_BIT(form);
  }
  return forms;
}

void
sp_baseline_init(SpBaseline *self, const SpBuild *build, SpReportOptions options, SpForm form)
{
  self->options = options;
  self->form = form;
  self->figures = sp_means_of_form(build, options, form);
  self->forms_in_effect = find_forms_in_effect(build, options);
}

/* Rounding noise is no change. */
static double
measure_change(SpFigure figure, const SpFigures *before, const SpFigures *after)
{
  double from = before->values[figure];
  double to = after->values[figure];

  return sp_figure_compare(figure, to, from) == 0 ? 0 : to - from;
}

SpDelta
sp_baseline_weigh(const SpBaseline *self, const SpBuild *changed)
{
  SpFigures figures = sp_means_of_form(changed, self->options, self->form);
  SpFormSet forms = find_forms_in_effect(changed, self->options);

  return (SpDelta){
      .damage_per_turn = measure_change(SP_FIGURE_DAMAGE_PER_TURN, &self->figures, &figures),
      .ac = measure_change(SP_FIGURE_AC, &self->figures, &figures),
      .forms_lost = self->forms_in_effect & ~forms,
      .forms_gained = forms & ~self->forms_in_effect,
  };
}

/* Past two, a count is quicker to read than the names. */
static char *
name_forms(SpFormSet forms)
{
  const char *names[SP_N_FORMS];
  int count = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (SP_HAS(forms, form))
      names[count++] = sp_form_name(form);
  }
  if (count == 1)
    return g_strdup(names[0]);
  if (count == 2)
    return g_strdup_printf(_("%s and %s"), names[0], names[1]);
  return g_strdup_printf(ngettext("%d form", "%d forms", count), count);
}

static void
start_clause(GString *text)
{
  if (text->len > 0)
    g_string_append(text, ", ");
}

static void
append_forms(GString *text, const SpDelta *self)
{
  if (self->forms_lost) {
    g_autofree char *names = name_forms(self->forms_lost);

    start_clause(text);
    g_string_append_printf(text, _("loses %s"), names);
  }
  if (self->forms_gained) {
    g_autofree char *names = name_forms(self->forms_gained);

    start_clause(text);
    g_string_append_printf(text, _("gains %s"), names);
  }
}

char *
sp_delta_describe_forms(const SpDelta *self)
{
  GString *text = g_string_new(NULL);

  append_forms(text, self);
  return g_string_free(text, text->len == 0);
}

char *
sp_delta_describe(const SpDelta *self)
{
  GString *text = g_string_new(NULL);

  if (self->damage_per_turn != 0) {
    g_autofree char *change =
        sp_figure_format_change(SP_FIGURE_DAMAGE_PER_TURN, self->damage_per_turn);

    g_string_append_printf(text, _("%s damage a turn"), change);
  }
  if (self->ac != 0) {
    g_autofree char *change = sp_figure_format_change(SP_FIGURE_AC, self->ac);

    start_clause(text);
    g_string_append_printf(text, _("AC %s"), change);
  }
  append_forms(text, self);
  if (text->len == 0)
    g_string_append(text, _("no change"));
  return g_string_free(text, FALSE);
}
