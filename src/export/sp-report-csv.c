/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-report-csv.h"

#include "base/sp-table.h"
#include "catalogue/sp-enum-types.h"
#include "rules/explain/sp-form-notes.h"

static void
add_columns(SpTable *table, const char *const *headings)
{
  for (; *headings; headings++)
    sp_table_add_column(table, *headings, SP_ALIGN_LEFT);
}

static SpTable *
make_table(void)
{
  SpTable *table = sp_table_new();

  add_columns(table, (const char *const[]){"name", "rules", "forms_at", "form", "active", NULL});
  for (int figure = 0; figure < SP_N_FIGURES; figure++)
    sp_table_add_column(table, sp_enum_id(SP_TYPE_FIGURE, figure), SP_ALIGN_RIGHT);
  for (int part = 0; part < SP_N_BODY_PARTS; part++) {
    g_autofree char *heading = g_strconcat("dr_", sp_enum_id(SP_TYPE_BODY_PART, part), NULL);

    sp_table_add_column(table, heading, SP_ALIGN_RIGHT);
  }
  add_columns(table,
              (const char *const[]){"approximate", "note", "problems", "not_modelled", NULL});
  return table;
}

static void
add_figures(SpTable *table, const SpFigures *figures, bool fights)
{
  g_autoptr(GString) approximate = g_string_new(NULL);

  sp_table_add_text(table, sp_enum_id(SP_TYPE_FORM, figures->active));
  for (int figure = 0; figure < SP_N_FIGURES; figure++) {
    if (fights || figure != SP_FIGURE_ATTACKS_TO_KILL)
      sp_table_add_number(table, figures->values[figure], NULL);
    else
      sp_table_add_text(table, NULL);
    if (SP_HAS(figures->approximate, figure))
      g_string_append_printf(approximate, "%s ", sp_enum_id(SP_TYPE_FIGURE, figure));
  }
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    sp_table_add_number(table, figures->dr[part], NULL);
  sp_table_add_text(table, g_strchomp(approximate->str));
}

char *
sp_report_to_csv(const SpReport *report, const char *name)
{
  g_return_val_if_fail(report != NULL && name != NULL, NULL);

  g_autoptr(SpTable) table = make_table();
  g_autofree char *problems = g_strjoinv(" ", report->problems);
  g_autofree char *not_modelled = g_strjoinv(" ", report->not_modelled);
  SpHero hero;

  sp_hero_init(&hero, &report->build, report->options.rules);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    g_autofree char *obstacle = sp_form_describe_obstacle(&hero, form);

    sp_table_add_row(table);
    sp_table_add_text(table, name);
    sp_table_add_text(table, sp_rule_set_id(report->options.rules));
    sp_table_add_text(table, sp_enum_id(SP_TYPE_RANK, report->options.forms_at));
    sp_table_add_text(table, sp_enum_id(SP_TYPE_FORM, form));
    add_figures(table, &report->forms[form], report->options.fights);
    sp_table_add_text(table, obstacle);
    sp_table_add_text(table, problems);
    sp_table_add_text(table, not_modelled);
  }
  return sp_table_to_string(table, SP_TABLE_CSV);
}
