/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-explanation-text.h"

#include "catalogue/sp-names.h"
#include "export/sp-prose.h"
#include "rules/explain/sp-explanation.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>

/* The sum is the table's heading, and its terms the rows. */
static void
add_sum(SpProse *prose, const char *name, const char *total, SpFigure like, const SpTerms *terms)
{
  g_autoptr(SpTable) table = NULL;

  if (!terms || terms->len == 0)
    return;
  table = sp_table_new();
  sp_table_add_column(table, total, SP_ALIGN_RIGHT);
  sp_table_add_column(table, name, SP_ALIGN_LEFT);
  for (guint i = 0; i < terms->len; i++) {
    const SpTerm *term = &g_array_index(terms, SpTerm, i);
    g_autofree char *value = sp_figure_format_change(like, term->value);

    sp_table_add_row(table);
    sp_table_add_number(table, term->value, value);
    sp_table_add_printf(table, "  %s", term->label);
  }
  sp_prose_add_table(prose, table);
}

static void
add_enemy_accuracy(SpProse *prose, const SpTerms *terms)
{
  g_autofree char *total = sp_figure_format(SP_FIGURE_TO_HIT, sp_terms_total(terms));

  add_sum(prose, _("The target's to-hit"), total, SP_FIGURE_TO_HIT, terms);
}

static void
add_sums(SpProse *prose, const SpExplanation *explanation)
{
  for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++) {
    g_autofree char *total = sp_figure_format(figure, explanation->figures.values[figure]);

    if (figure == SP_FIGURE_ENEMY_HIT_CHANCE)
      add_enemy_accuracy(prose, explanation->enemy_accuracy_terms);
    add_sum(prose, sp_figure_name(figure), total, figure, explanation->terms[figure]);
  }
  for (int part = 0; part < SP_N_BODY_PARTS; part++) {
    g_autofree char *where = sp_name_in_sentence(SP_TYPE_BODY_PART, part);
    g_autofree char *name = g_strdup_printf(_("DR, %s"), where);
    g_autofree char *total = g_strdup_printf("%d", explanation->figures.dr[part]);

    add_sum(prose, name, total, SP_FIGURE_AC, explanation->dr_terms[part]);
  }
}

char *
sp_explanation_to_text(const SpReport *report, SpForm form, SpTableFormat format)
{
  g_return_val_if_fail(report != NULL && form >= 0 && form < SP_N_FORMS, NULL);

  const SpRuleSet rules = report->options.rules;
  g_autoptr(SpExplanation) explanation = sp_explanation_new(&report->build, rules, form);
  g_autofree char *heading =
      g_strdup_printf(_("%s: where the figures come from"), sp_form_name(form));
  g_autofree char *obstacle = NULL;
  g_auto(GStrv) effects = NULL;
  SpProse prose = sp_prose_start(format);
  SpHero hero;

  sp_hero_init(&hero, &report->build, rules);
  obstacle = sp_form_describe_obstacle(&hero, form);
  effects = sp_form_describe_effects(&hero, form);

  sp_prose_add_heading(&prose, heading);
  if (obstacle)
    sp_prose_add_paragraph(&prose, obstacle);
  add_sums(&prose, explanation);
  sp_prose_add_list(&prose, _("Other effects:"), (const char *const *)effects);
  sp_prose_add_list(&prose, _("Training:"),
                    (const char *const[]){sp_form_describe_training(form, rules), NULL});
  return sp_prose_finish(&prose);
}
