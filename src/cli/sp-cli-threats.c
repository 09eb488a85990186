/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-spelling.h"
#include "export/sp-report-json.h"
#include "export/sp-summary.h"
#include "plan/sp-threat-text.h"

#include <glib/gi18n.h>

typedef struct {
  SpReport *report;
  SpDuelRanking ranking;
} Encounter;

static int
compare_encounters(gconstpointer first, gconstpointer second)
{
  const Encounter *one = first;
  const Encounter *other = second;

  return sp_duel_compare_danger(&one->report->duels->shown[one->ranking.forms[0]],
                                &other->report->duels->shown[other->ranking.forms[0]]);
}

static void
print_encounter(const Encounter *self)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);
  const SpReport *report = self->report;

  sp_json_begin_object(writer, NULL);
  sp_json_write_string(writer, "monster", report->build.target.monster->id);
  sp_json_write_string(writer, "best_form", sp_enum_id(SP_TYPE_FORM, self->ranking.forms[0]));
  sp_json_begin_object(writer, "forms");
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (self->ranking.place[form] > 0)
      sp_report_write_form(writer, report->forms, form, true, report->duels);
  sp_json_end_object(writer);
  sp_json_write_strings(writer, "not_modelled", (const char *const *)report->not_modelled);
  sp_json_end_object(writer);
  sp_cli_print_json(writer);
}

static void
print_json(const GArray *rows, const SpBuild *build, SpReportOptions options)
{
  g_autoptr(GArray) encounters = g_array_new(FALSE, FALSE, sizeof(Encounter));

  options.fights = options.both_duels = true;
  options.duel_fights = SP_DUEL_FIGHTS;
  for (guint i = 0; i < rows->len; i++) {
    const SpBuild fight = sp_threat_encounter(build, g_array_index(rows, SpThreat, i).monster);
    SpReport *report = sp_report_new(&fight, options, NULL);
    const Encounter encounter = {report, sp_duels_rank(report->duels)};

    g_array_append_val(encounters, encounter);
  }
  g_array_sort(encounters, compare_encounters);
  for (guint i = 0; i < encounters->len; i++) {
    print_encounter(&g_array_index(encounters, Encounter, i));
    sp_report_unref(g_array_index(encounters, Encounter, i).report);
  }
}

static void
take_text(SpTable *table, char *text)
{
  sp_table_add_text(table, text);
  g_free(text);
}

static void
add_row(SpTable *table, const SpThreat *row)
{
  sp_table_add_row(table);
  take_text(table, sp_threat_format_name(row));
  if (row->stage > 0)
    sp_table_add_text(table, row->list->name);
  for (SpCompany company = 0; company < SP_N_COMPANIES; company++) {
    take_text(table, sp_threat_format_win(row, company));
    take_text(table, sp_threat_format_loss(row, company));
    take_text(table, sp_threat_format_form(row, company));
  }
  take_text(table, sp_threat_format_hazard(row));
  take_text(table, sp_threat_format_remedy(row));
}

static void
print_table(GArray *rows, SpAmong among, const SpBuildFile *file, SpReportOptions options)
{
  static const struct {
    const char *heading;
    SpAlign align;
  } columns[] = {
      {N_("Win"), SP_ALIGN_RIGHT},         {N_("HP lost"), SP_ALIGN_RIGHT},
      {N_("Form"), SP_ALIGN_LEFT},         {N_("Win ×4"), SP_ALIGN_RIGHT},
      {N_("HP lost ×4"), SP_ALIGN_RIGHT},  {N_("Form ×4"), SP_ALIGN_LEFT},
      {N_("Worst hazard"), SP_ALIGN_LEFT}, {N_("What to wear"), SP_ALIGN_LEFT},
  };
  g_autoptr(SpTable) table = sp_table_new();

  for (SpThreat *row = sp_threats_next(rows); row; row = sp_threats_next(rows))
    sp_threat_advance(row, file, options, NULL);
  g_array_sort(rows, sp_threat_compare);

  sp_table_add_column(table, _("Monster"), SP_ALIGN_LEFT);
  if (among == SP_AMONG_MILESTONES)
    sp_table_add_column(table, _("Stage"), SP_ALIGN_LEFT);
  for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
    sp_table_add_column(table, _(columns[i].heading), columns[i].align);
  for (guint i = 0; i < rows->len; i++)
    add_row(table, &g_array_index(rows, SpThreat, i));

  g_autofree char *verdict = sp_threats_verdict(rows);
  g_autofree char *key = sp_threats_key();
  g_autofree char *who = sp_summary_of_character(&file->build);
  g_autofree char *assumed = sp_summary_of_assumptions(options);

  sp_cli_print_line(assumed ? "%s (%s)." : "%s.", who, assumed);
  sp_cli_print_line("%s", verdict);
  sp_cli_print("\n");
  sp_cli_print_table(table);
  sp_cli_print("\n");
  sp_cli_print_line("%s", key);
}

int
sp_cli_threats(int argc, char **argv)
{
  g_autoptr(SpBuildFile) file = NULL;
  g_autoptr(GArray) rows = NULL;
  g_auto(SpCliAssumptions) assumed = {0};
  g_autofree char *among_id = NULL;
  int among = SP_AMONG_QUEST;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      SP_CLI_OPTION_JSON(&json),
      SP_CLI_OPTION_RULES(&assumed.rules),
      SP_CLI_OPTION_FORMS_AT(&assumed.forms_at),
      {"among", 0, 0, G_OPTION_ARG_STRING, &among_id,
       N_("Fight the monsters of your quest (the default) or of each stage of the game"),
       "quest|milestones"},
      {NULL},
  };

  if (!sp_cli_parse_options(&argc, &argv, _("FILE"),
                            _("Fights each monster that the character will meet, in its usual "
                              "gear, and lists the most dangerous first."),
                            entries) ||
      !sp_cli_parse_enum("--among", sp_among_get_type(), SP_ANY_VALUE, among_id, &among))
    return SP_EXIT_USAGE;

  const SpExit status = sp_cli_open_one_build(argc, argv, &assumed, &file);

  if (status != SP_EXIT_DONE)
    return status;
  rows = sp_threats_new(file->build.character.role, among);
  if (json)
    print_json(rows, &file->build, assumed.options);
  else
    print_table(rows, among, file, assumed.options);
  return SP_EXIT_DONE;
}
