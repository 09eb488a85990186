/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-report-text.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "export/sp-body-text.h"
#include "export/sp-fight-text.h"
#include "export/sp-report-csv.h"
#include "export/sp-shooting-export.h"
#include "export/sp-summary.h"
#include "rules/explain/sp-form-notes.h"
#include "rules/explain/sp-kill-notes.h"

#include <glib/gi18n.h>
#include <math.h>

/* Attacks to kill comes last, so that a report without fights can stop short of it. */
static const SpFigure columns[] = {
    SP_FIGURE_TO_HIT, SP_FIGURE_HIT_CHANCE,       SP_FIGURE_DAMAGE_PER_HIT,
    SP_FIGURE_AC,     SP_FIGURE_ENEMY_HIT_CHANCE, SP_FIGURE_COUNTER_CHANCE,
    SP_FIGURE_SPEED,  SP_FIGURE_DAMAGE_PER_TURN,  SP_FIGURE_ATTACKS_TO_KILL,
};

enum {
  N_COLUMNS = G_N_ELEMENTS(columns),
  N_MEAN_COLUMNS = N_COLUMNS - 1,
};

/* Without a lit saber the eight rows are often the same. */
static bool
forms_matter(const SpReport *report)
{
  for (int form = 0; form < SP_N_FORMS; form++) {
    const SpFigures *figures = &report->forms[form];

    if (figures->active != SP_FORM_NONE)
      return true;
    for (int i = 0; i < N_MEAN_COLUMNS; i++) {
      if (figures->values[columns[i]] != report->forms[0].values[columns[i]])
        return true;
    }
  }
  return false;
}

static const char *
name_status(const SpHero *hero, SpForm form)
{
  switch (sp_form_status(hero, form).obstacle) {
  case SP_FORM_OBSTACLE_RESTRICTED:
    return _("restricted");
  case SP_FORM_OBSTACLE_UNTRAINED:
    return _("untrained");
  case SP_FORM_OBSTACLE_HEAVY_ARMOR:
  case SP_FORM_OBSTACLE_MEDIUM_ARMOR:
  case SP_FORM_OBSTACLE_METAL_ARMOR:
    return _("blocked");
  case SP_FORM_OBSTACLE_NO_SABER:
  case SP_FORM_OBSTACLE_UNLIT_SABER:
    return _("no lit saber");
  case SP_FORM_OBSTACLE_NONE:
    break;
  }
  return NULL;
}

static void
add_figures(SpTable *table, const SpFigures *figures, int n_columns)
{
  for (int i = 0; i < n_columns; i++) {
    const SpFigure figure = columns[i];
    g_autofree char *value = sp_figure_format(figure, figures->values[figure]);
    g_autofree char *shown =
        g_strconcat(SP_HAS(figures->approximate, figure) ? "~" : "", value, NULL);

    sp_table_add_number(table, figures->values[figure], shown);
  }
}

static void
add_table(SpProse *prose, const SpReport *report, const SpHero *hero)
{
  const int n_columns = report->options.fights ? N_COLUMNS : N_MEAN_COLUMNS;
  const bool all_forms = forms_matter(report);
  g_autoptr(SpTable) table = sp_table_new();

  sp_table_add_column(table, _("Form"), SP_ALIGN_LEFT);
  for (int i = 0; i < n_columns; i++)
    sp_table_add_column(table, sp_figure_short_name(columns[i]), SP_ALIGN_RIGHT);
  sp_table_add_column(table, "", SP_ALIGN_LEFT);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const bool selected = form == report->build.form;
    const char *status = name_status(hero, form);

    if (!all_forms && !selected)
      continue;
    sp_table_add_row(table);
    sp_table_add_text(table, all_forms ? sp_form_name(form) : _("None"));
    add_figures(table, &report->forms[form], n_columns);
    if (all_forms && selected && status)
      sp_table_add_printf(table, _("selected, %s"), status);
    else if (all_forms)
      sp_table_add_text(table, selected ? _("selected") : status);
  }
  sp_prose_add_table(prose, table);
}

/* One note for all the forms that have the same reason. */
static void
note_obstacles(GStrvBuilder *notes, const SpHero *hero)
{
  char *reasons[SP_N_FORMS];

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    reasons[form] = sp_form_describe_obstacle(hero, form);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    g_autoptr(GString) note = g_string_new(sp_form_name(form));
    g_autofree char *reason = reasons[form];

    if (!reason)
      continue;
    for (SpForm other = form + 1; other < SP_N_FORMS; other++) {
      if (g_strcmp0(reason, reasons[other]) == 0) {
        g_string_append_printf(note, ", %s", sp_form_name(other));
        g_clear_pointer(&reasons[other], g_free);
      }
    }
    g_string_append_printf(note, ". %s", reason);
    g_strv_builder_add(notes, note->str);
  }
}

static void
note_condition(GStrvBuilder *notes, const SpReport *report, const SpHero *hero, SpForm form)
{
  g_autoptr(GString) changes = g_string_new(NULL);
  g_autofree char *note = NULL;
  SpFigures figures;
  SpBuild met;
  const char *condition = sp_form_unmet_condition(hero, form, &met);

  if (!condition)
    return;
  sp_rules_means(&met, report->options.rules, form, &figures);
  for (int i = 0; i < N_MEAN_COLUMNS; i++) {
    const SpFigure figure = columns[i];
    g_autofree char *now = sp_figure_format(figure, report->forms[form].values[figure]);
    g_autofree char *then = sp_figure_format(figure, figures.values[figure]);

    if (!g_str_equal(now, then))
      sp_text_append_entry(changes, "%s %s", sp_figure_short_name(figure), then);
  }
  /* Translators: "Ataru after a move: To-hit +30, Dmg/turn 61.2." */
  note = g_strdup_printf(_("%s %s: %s."), sp_form_name(form), condition,
                         changes->len ? changes->str : _("the same figures against this target"));
  g_strv_builder_add(notes, note);
}

static void
note_fights(GStrvBuilder *notes, const SpReport *report)
{
  SpFigureSet approximate = 0;
  bool survives = false;
  const char *cause = NULL;

  for (int form = 0; form < SP_N_FORMS; form++) {
    for (int i = 0; i < N_COLUMNS; i++)
      approximate |= report->forms[form].approximate & SP_BIT(columns[i]);
    survives |= isinf(report->forms[form].values[SP_FIGURE_ATTACKS_TO_KILL]) != 0;
    if (!cause && report->options.fights)
      cause = sp_describe_kill_without_damage(&report->forms[form]);
  }
  if (cause)
    g_strv_builder_add(notes, cause);
  if (approximate)
    g_strv_builder_add(notes, _("A figure marked ~ is approximate."));
  if (survives)
    g_strv_builder_add(notes, _("Where the table says \"never\", the target cannot be hurt."));
}

static void
add_notes(SpProse *prose, const SpReport *report, const SpHero *hero)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) notes = NULL;

  if (forms_matter(report))
    note_obstacles(builder, hero);
  else
    g_strv_builder_add(builder, _("The forms need a lit lightsaber in the main hand."));
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    note_condition(builder, report, hero, form);
  note_fights(builder, report);
  notes = g_strv_builder_end(builder);
  sp_prose_add_list(prose, NULL, (const char *const *)notes);
}

char *
sp_report_to_text(const SpReport *report, const char *name, SpTableFormat format)
{
  g_return_val_if_fail(report != NULL && name != NULL, NULL);

  g_autofree char *summary = NULL;
  SpProse prose;
  SpHero hero;

  if (format == SP_TABLE_CSV)
    return sp_report_to_csv(report, name);
  prose = sp_prose_start(format);
  sp_hero_init(&hero, &report->build, report->options.rules);
  if (*name)
    sp_prose_add_heading(&prose, name);
  summary = sp_summary_of_all(&report->build, report->options);
  sp_prose_add_paragraph(&prose, summary);
  add_table(&prose, report, &hero);
  add_notes(&prose, report, &hero);
  sp_prose_add_duels(&prose, report);
  sp_prose_add_shooting(&prose, report);
  sp_prose_add_dangers(&prose, report);
  sp_prose_add_body(&prose, report);
  sp_prose_add_list(&prose, _("Take care:"), (const char *const *)report->warnings);
  sp_prose_add_list(&prose, _("The game would not allow:"), (const char *const *)report->problems);
  sp_prose_add_list(&prose, _("Not modelled:"), (const char *const *)report->not_modelled);
  return sp_prose_finish(&prose);
}
