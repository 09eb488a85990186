/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-form-summary.h"

#include "catalogue/sp-names.h"
#include "rules/explain/sp-explanation.h"
#include "rules/explain/sp-form-notes.h"
#include "rules/sp-figures.h"

#include <glib/gi18n.h>

/* The term that costs @form the most accuracy, of those that Shii-Cho does not have. */
static char *
name_handicap(const SpReport *report, SpForm form)
{
  g_autoptr(SpExplanation) own = sp_explanation_new(&report->build, report->options.rules, form);
  g_autoptr(SpExplanation) plain =
      sp_explanation_new(&report->build, report->options.rules, SP_FORM_SHII_CHO);
  const SpTerms *terms = own->terms[SP_FIGURE_TO_HIT];
  const SpTerms *shared = plain->terms[SP_FIGURE_TO_HIT];
  const SpTerm *worst = NULL;

  for (guint i = 0; i < terms->len; i++) {
    const SpTerm *term = &g_array_index(terms, SpTerm, i);
    bool is_shared = false;

    for (guint j = 0; j < shared->len; j++)
      is_shared |= g_str_equal(term->label, g_array_index(shared, SpTerm, j).label);
    if (!is_shared && term->value < (worst ? worst->value : 0))
      worst = term;
  }
  return worst ? g_strdup_printf(_("%s costs %.0f to-hit."), worst->label, -worst->value) : NULL;
}

static char *
describe_handicaps(const SpReport *report, const SpFormStatus *status)
{
  const double chance = report->forms[status->active].values[SP_FIGURE_HIT_CHANCE];
  const double plain = report->forms[SP_FORM_SHII_CHO].values[SP_FIGURE_HIT_CHANCE];
  g_autofree char *handicap = chance <= plain / 2 ? name_handicap(report, status->active) : NULL;
  GString *text = g_string_new(NULL);

  if (handicap) {
    g_autofree char *share = sp_chance_format(chance);

    g_string_append_printf(text, _("It hits %s of the time: %s"), share, handicap);
  }
  if (status->rank < status->form_rank) {
    g_string_append(text, handicap ? " " : "");
    g_string_append_printf(text, _("You are %s in it, but your weapon skill holds it to %s."),
                           sp_rank_name(status->form_rank), sp_rank_name(status->rank));
  }
  return g_string_free(text, text->len == 0);
}

static char *
describe_condition(const SpHero *hero, SpForm form, const SpFigures *present)
{
  SpBuild met;
  const char *condition = sp_form_unmet_condition(hero, form, &met);
  g_autofree char *per_hit = NULL;
  g_autofree char *per_turn = NULL;
  SpFigures figures;

  if (!condition)
    return NULL;
  sp_rules_means(&met, hero->rules, form, &figures);
  /* By some rules, and against some targets, meeting it adds no damage. */
  if (sp_figure_compare(SP_FIGURE_DAMAGE_PER_HIT, figures.values[SP_FIGURE_DAMAGE_PER_HIT],
                        present->values[SP_FIGURE_DAMAGE_PER_HIT]) <= 0)
    return NULL;
  per_hit = sp_figure_format(SP_FIGURE_DAMAGE_PER_HIT, figures.values[SP_FIGURE_DAMAGE_PER_HIT]);
  per_turn = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, figures.values[SP_FIGURE_DAMAGE_PER_TURN]);
  return g_strdup_printf(_("Its bonus comes only %s: then %s damage a hit, %s a turn."), condition,
                         per_hit, per_turn);
}

SpFormSummary
sp_form_summary(const SpReport *report, SpForm form)
{
  SpFormStatus status;
  SpHero hero;

  g_return_val_if_fail(form >= 0 && form < SP_N_FORMS, (SpFormSummary){0});

  sp_hero_init(&hero, &report->build, report->options.rules);
  status = sp_form_status(&hero, form);
  if (status.active != form)
    return (SpFormSummary){sp_hero_rank(&hero, SP_FORM_SKILL(form)),
                           sp_form_describe_obstacle(&hero, form)};
  return (SpFormSummary){status.rank, describe_handicaps(report, &status),
                         describe_condition(&hero, form, &report->forms[form])};
}

void
sp_form_summary_clear(SpFormSummary *self)
{
  g_clear_pointer(&self->warning, g_free);
  g_clear_pointer(&self->condition, g_free);
}

char *
sp_form_summary_describe_obstacle(const SpBuild *build, SpRuleSet rules, SpForm form)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  return sp_form_describe_obstacle(&hero, form);
}

GStrv
sp_form_summary_list_effects(const SpBuild *build, SpRuleSet rules, SpForm form)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  return sp_form_describe_effects(&hero, form);
}

SpFormSet
sp_build_learnable_forms(const SpBuild *build, SpRuleSet rules)
{
  SpFormSet forms = 0;
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (sp_hero_can_learn(&hero, form))
      forms |= SP_BIT(form);
  return forms;
}

bool
sp_build_can_learn_forms(const SpBuild *build)
{
  return sp_build_learnable_forms(build, SP_RULES_GAME) != 0;
}

bool
sp_build_has_no_saber(const SpBuild *build)
{
  return !sp_item_has_tag(&build->gear[SP_SLOT_WEAPON], SP_TAG_LIGHTSABER) &&
         !sp_item_is_lit_saber(&build->gear[SP_SLOT_OFFHAND]);
}
