/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-report-json.h"

#include "build/sp-build-writer.h"
#include "catalogue/sp-enum-types.h"
#include "export/sp-body-json.h"
#include "export/sp-duel-json.h"
#include "export/sp-keyed-figures.h"
#include "export/sp-shooting-export.h"

enum {
  REPORT_VERSION = 1,
};

static void
write_dr(SpJsonWriter *writer, const char *key, const int dr[SP_N_BODY_PARTS])
{
  sp_json_begin_object(writer, key);
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    sp_json_write_int(writer, sp_enum_id(SP_TYPE_BODY_PART, part), dr[part]);
  sp_json_end_object(writer);
}

static void
write_hazards(SpJsonWriter *writer, const char *key, const SpHazardChances *hazards)
{
  sp_json_begin_object(writer, key);
  SP_FOR_HAZARDS (hazard, hazards->listed)
    sp_json_write_number(writer, sp_catalogue_id(SP_CATALOGUE_HAZARDS, hazard),
                         hazards->chances[hazard]);
  sp_json_end_object(writer);
}

static void
write_keyed(SpJsonWriter *writer, SpKeyedFigures keyed)
{
  for (gsize i = 0; i < G_N_ELEMENTS(keyed.hazards); i++)
    write_hazards(writer, keyed.hazards[i].key, keyed.hazards[i].chances);
  for (gsize i = 0; i < G_N_ELEMENTS(keyed.shot); i++)
    sp_json_write_number(writer, keyed.shot[i].key, keyed.shot[i].value);
  for (gsize i = 0; i < G_N_ELEMENTS(keyed.charge); i++)
    sp_json_write_number(writer, keyed.charge[i].key, keyed.charge[i].value);
}

static void
write_figures(SpJsonWriter *writer, const SpFigures *figures, bool fights)
{
  sp_json_write_string(writer, "active", sp_enum_id(SP_TYPE_FORM, figures->active));
  for (int figure = 0; figure < SP_N_PLAIN_FIGURES; figure++) {
    if (fights || figure != SP_FIGURE_ATTACKS_TO_KILL)
      sp_json_write_number(writer, sp_enum_id(SP_TYPE_FIGURE, figure), figures->values[figure]);
  }
  write_dr(writer, "dr", figures->dr);
  write_dr(writer, "dr_against_target", figures->dr_against_target);
  write_keyed(writer, sp_keyed_figures(figures));
}

static void
write_approximate(SpJsonWriter *writer, const SpFigures *figures, const SpDuels *duels, SpForm form)
{
  sp_json_begin_array(writer, "approximate");
  for (int figure = 0; figure < SP_N_PLAIN_FIGURES; figure++) {
    if (SP_HAS(figures->approximate, figure))
      sp_json_write_string(writer, NULL, sp_enum_id(SP_TYPE_FIGURE, figure));
  }
  if (SP_HAS(figures->approximate, SP_FIGURE_DAMAGE_TAKEN_PER_ROUND))
    sp_json_write_string(writer, NULL, "hazards");
  if (SP_HAS(figures->approximate, SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND))
    sp_json_write_string(writer, NULL, "special_hazards");
  for (int i = 0; duels && i < SP_N_KEYED_DUELS; i++) {
    const SpKeyedDuel keyed = sp_keyed_duel(duels, form, i);

    if (keyed.duel)
      sp_json_write_string(writer, NULL, keyed.key);
  }
  sp_json_end_array(writer);
}

void
sp_report_write_form(SpJsonWriter *writer, const SpFigures forms[SP_N_FORMS], SpForm form,
                     bool fights, const SpDuels *duels)
{
  sp_json_begin_object(writer, sp_enum_id(SP_TYPE_FORM, form));
  write_figures(writer, &forms[form], fights);
  if (duels)
    sp_report_write_duels(writer, duels, form);
  write_approximate(writer, &forms[form], duels, form);
  sp_json_end_object(writer);
}

void
sp_report_write_forms(SpJsonWriter *writer, const SpFigures forms[SP_N_FORMS], bool fights,
                      const SpDuels *duels)
{
  sp_json_begin_object(writer, "forms");
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    sp_report_write_form(writer, forms, form, fights, duels);
  sp_json_end_object(writer);
}

char *
sp_report_to_json(const SpReport *report, const char *name, SpJsonStyle style)
{
  g_return_val_if_fail(report != NULL && name != NULL, NULL);

  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(style);

  sp_json_begin_object(writer, NULL);
  sp_json_write_string(writer, "format", "saberplan-report");
  sp_json_write_int(writer, "version", REPORT_VERSION);
  sp_json_write_string(writer, "name", name);
  sp_json_write_string(writer, "rules", sp_rule_set_id(report->options.rules));
  if (report->options.forms_at != SP_RANK_UNSTATED)
    sp_json_write_string(writer, "forms_at", sp_enum_id(SP_TYPE_RANK, report->options.forms_at));
  sp_json_write_string(writer, "selected", sp_enum_id(SP_TYPE_FORM, report->build.form));
  sp_build_write_fight(&report->build, writer);
  sp_report_write_hero(writer, &report->hero);
  sp_report_write_forms(writer, report->forms, report->options.fights, report->duels);
  if (report->duels)
    sp_report_write_verdict(writer, report->duels, &report->build);
  sp_report_write_shooting(writer, report);
  sp_json_write_strings(writer, "problems", (const char *const *)report->problems);
  sp_json_write_strings(writer, "warnings", (const char *const *)report->warnings);
  sp_json_write_strings(writer, "not_modelled", (const char *const *)report->not_modelled);
  sp_json_end_object(writer);
  return sp_json_writer_finish(writer);
}
