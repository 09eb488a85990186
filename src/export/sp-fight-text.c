/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-fight-text.h"

#include "catalogue/sp-names.h"
#include "rules/explain/sp-duel-notes.h"
#include "rules/sp-figures.h"

#include <glib/gi18n.h>

static const SpFigure columns[] = {
    SP_FIGURE_WIN_CHANCE,
    SP_FIGURE_HP_LOST,
    SP_FIGURE_DUEL_TURNS,
    SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN,
};

static void
add_ranking(SpProse *prose, const SpReport *report, const SpDuelRanking *ranking)
{
  g_autoptr(SpTable) table = sp_table_new();

  sp_table_add_column(table, _("Place"), SP_ALIGN_RIGHT);
  sp_table_add_column(table, _("Form"), SP_ALIGN_LEFT);
  for (gsize i = 0; i < G_N_ELEMENTS(columns); i++)
    sp_table_add_column(table, sp_figure_name(columns[i]), SP_ALIGN_RIGHT);
  for (int row = 0; row < ranking->length; row++) {
    const SpForm form = ranking->forms[row];

    sp_table_add_row(table);
    sp_table_add_number(table, ranking->place[form], NULL);
    sp_table_add_text(table, sp_form_name(report->forms[form].active));
    for (gsize i = 0; i < G_N_ELEMENTS(columns); i++) {
      g_autofree char *value = sp_figure_format(columns[i], report->forms[form].values[columns[i]]);

      sp_table_add_text(table, value);
    }
  }
  sp_prose_add_table(prose, table);
}

void
sp_prose_add_duels(SpProse *prose, const SpReport *report)
{
  if (!report->duels)
    return;

  const SpDuelRanking ranking = sp_duels_rank(report->duels);
  g_autofree char *verdict = sp_duels_verdict(report->duels);
  g_autofree char *sampling = sp_duel_describe_sampling(&report->duels->shown[ranking.forms[0]]);
  g_auto(GStrv) trust = sp_duel_trust_notes(&report->build);
  g_autofree char *reasons = g_strjoinv(" ", trust);

  sp_prose_add_paragraph(prose, verdict);
  add_ranking(prose, report, &ranking);
  sp_prose_add_list(prose, NULL, (const char *const[]){sampling, reasons, NULL});
}

static void
add_damage(GPtrArray *lines, const SpFigures *figures)
{
  static const struct {
    SpFigure figure;
    const char *label;
  } kinds[] = {
      {SP_FIGURE_DAMAGE_TAKEN_PER_ROUND, N_("Melee damage a round")},
      {SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND, N_("Damage a round by special attacks")},
      {SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK, N_("Damage each time you attack it")},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    const double value = figures->values[kinds[i].figure];
    g_autofree char *shown = sp_figure_format(kinds[i].figure, value);

    if (value > 0)
      g_ptr_array_add(lines, g_strdup_printf("%s: %s.", _(kinds[i].label), shown));
  }
  if (figures->is_shot_at) {
    g_autofree char *chance = sp_chance_format(figures->shot_hit_chance);
    g_autofree char *damage = sp_figure_format(SP_FIGURE_DAMAGE_PER_HIT, figures->volley_damage);

    g_ptr_array_add(lines, g_strdup_printf(_("Shots: %s of them hit, for %s damage a volley."),
                                           chance, damage));
  }
}

static void
list_hazards(GString *list, const SpHazardChances *hazards, bool deadly, const char *occasion)
{
  SP_FOR_HAZARDS (hazard, hazards->listed) {
    const SpHazardInfo *info = sp_hazard_info(hazard);
    g_autofree char *chance = sp_chance_format(hazards->chances[hazard]);

    if (hazards->chances[hazard] > 0 && (info->kills != SP_KILLS_NEVER) == deadly)
      g_string_append_printf(list, "%s%s, %s %s", list->len > 0 ? "; " : "", info->name, chance,
                             occasion);
  }
}

static void
add_hazards(GPtrArray *lines, const SpFigures *figures, bool deadly)
{
  g_autoptr(GString) list = g_string_new(NULL);

  list_hazards(list, &figures->hazards, deadly, _("a round"));
  list_hazards(list, &figures->special_hazards, deadly, _("a round by special attack"));
  list_hazards(list, &figures->passive_hazards, deadly, _("each time you attack"));
  if (list->len > 0)
    g_ptr_array_add(lines,
                    g_strdup_printf(deadly ? _("Deadly: %s.") : _("Hazards: %s."), list->str));
}

void
sp_prose_add_dangers(SpProse *prose, const SpReport *report)
{
  const SpFigures *figures = &report->forms[report->build.form];
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

  add_hazards(lines, figures, true);
  add_damage(lines, figures);
  add_hazards(lines, figures, false);
  g_ptr_array_add(lines, NULL);
  sp_prose_add_list(prose, _("What the target does to you as you are:"),
                    (const char *const *)lines->pdata);
}
