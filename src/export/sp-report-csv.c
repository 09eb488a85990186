/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-report-csv.h"

#include "base/sp-table.h"
#include "catalogue/sp-enum-types.h"
#include "export/sp-keyed-figures.h"
#include "export/sp-shooting-export.h"
#include "export/sp-summary.h"
#include "rules/explain/sp-form-notes.h"

#include <math.h>

/* Spreadsheets count on where these stand. Every other figure comes after the last of the first
 * release's columns. */
static const SpFigure first_figures[] = {
    SP_FIGURE_TO_HIT,
    SP_FIGURE_HIT_CHANCE,
    SP_FIGURE_DAMAGE_PER_HIT,
    SP_FIGURE_DAMAGE_PER_ATTACK,
    SP_FIGURE_DAMAGE_SD,
    SP_FIGURE_STAGGER_CHANCE,
    SP_FIGURE_AC,
    SP_FIGURE_ENEMY_HIT_CHANCE,
    SP_FIGURE_COUNTER_CHANCE,
    SP_FIGURE_COUNTER_TO_HIT,
    SP_FIGURE_PROJECTILE_BURN_CHANCE,
    SP_FIGURE_SPEED,
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
    SP_FIGURE_ATTACKS_TO_KILL,
};

/* Each cell names its column, so one pass makes the headings and the others the rows. */
typedef struct {
  SpTable *table;
  bool is_heading;
} Row;

static void
add_text(Row *row, const char *heading, const char *text)
{
  if (row->is_heading)
    sp_table_add_column(row->table, heading, SP_ALIGN_LEFT);
  else
    sp_table_add_text(row->table, text);
}

/* A value that is not finite leaves the cell empty. */
static void
add_number(Row *row, const char *heading, double value)
{
  if (row->is_heading)
    sp_table_add_column(row->table, heading, SP_ALIGN_RIGHT);
  else
    sp_table_add_number(row->table, value, NULL);
}

static void
add_figure(Row *row, const SpReport *report, SpForm form, SpFigure figure)
{
  const bool is_known = report->options.fights || figure != SP_FIGURE_ATTACKS_TO_KILL;

  add_number(row, sp_enum_id(SP_TYPE_FIGURE, figure),
             is_known ? report->forms[form].values[figure] : NAN);
}

static void
add_dr(Row *row, const char *prefix, const int dr[SP_N_BODY_PARTS])
{
  for (int part = 0; part < SP_N_BODY_PARTS; part++) {
    g_autofree char *heading = g_strconcat(prefix, sp_enum_id(SP_TYPE_BODY_PART, part), NULL);

    add_number(row, heading, dr[part]);
  }
}

static void
add_duel(Row *row, SpKeyedDuel keyed)
{
  const SpDuel *duel = keyed.duel;
  const SpKeyedNumber cells[] = {
      {"win_chance", duel ? duel->win_chance.mean : NAN},
      {"turns", duel ? duel->turns.mean : NAN},
      {"hp_lost", duel ? duel->hp_lost.mean : NAN},
      {"fights", duel ? (double)duel->fights : NAN},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    g_autofree char *heading = g_strconcat(keyed.key, "_", cells[i].key, NULL);

    add_number(row, heading, cells[i].value);
  }
}

static void
add_caveats(Row *row, const SpReport *report, const SpHero *hero, SpForm form)
{
  g_autoptr(GString) approximate = g_string_new(NULL);
  g_autofree char *obstacle = sp_form_describe_obstacle(hero, form);
  g_autofree char *problems = g_strjoinv(" ", report->problems);
  g_autofree char *not_modelled = g_strjoinv(" ", report->not_modelled);

  for (int figure = 0; figure < SP_N_PLAIN_FIGURES; figure++) {
    if (SP_HAS(report->forms[form].approximate, figure))
      g_string_append_printf(approximate, "%s ", sp_enum_id(SP_TYPE_FIGURE, figure));
  }
  add_text(row, "approximate", g_strchomp(approximate->str));
  add_text(row, "note", obstacle);
  add_text(row, "problems", problems);
  add_text(row, "not_modelled", not_modelled);
}

/* These are for the selected form, and the same in every row. */
static void
add_shooting(Row *row, const SpReport *report)
{
  g_autofree char *warnings = g_strjoinv(" ", report->warnings);

  for (int figure = 0; figure < SP_N_SHOT_FIGURES; figure++) {
    g_autofree char *heading =
        g_strconcat("ranged_", sp_enum_id(SP_TYPE_SHOT_FIGURE, figure), NULL);

    add_number(row, heading, sp_report_shot_figure(report, figure));
  }
  add_text(row, "warnings", warnings);
}

/* Each as "id=chance", with spaces between. */
static void
add_hazards(Row *row, const char *heading, const SpHazardChances *hazards)
{
  g_autoptr(GString) text = g_string_new(NULL);

  SP_FOR_HAZARDS (hazard, hazards->listed) {
    g_string_append_printf(text, "%s%s=", text->len > 0 ? " " : "",
                           sp_catalogue_id(SP_CATALOGUE_HAZARDS, hazard));
    sp_json_append_number(text, hazards->chances[hazard]);
  }
  add_text(row, heading, text->str);
}

static void
add_numbers(Row *row, const SpKeyedNumber *numbers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    add_number(row, numbers[i].key, numbers[i].value);
}

static void
add_body(Row *row, const SpBody *body)
{
  const SpPropertySet held = sp_properties_for_combat(body->properties);
  g_autoptr(GString) properties = g_string_new(NULL);
  g_autoptr(GString) failures = g_string_new(NULL);

  for (int figure = 0; figure < SP_N_BODY_FIGURES; figure++)
    add_number(row, sp_enum_id(SP_TYPE_BODY_FIGURE, figure), body->values[figure]);
  add_text(row, "encumbrance", sp_enum_id(SP_TYPE_ENCUMBRANCE, (int)body->load.encumbrance));
  SP_FOR_PROPERTIES (property, held)
    g_string_append_printf(properties, "%s ", sp_enum_id(SP_TYPE_PROPERTY, (int)property));
  add_text(row, "properties", g_strchomp(properties->str));
  SP_FOR_IDS (spell, body->spells) {
    g_string_append_printf(failures, " %s=", sp_catalogue_id(SP_CATALOGUE_SPELLS, spell));
    sp_json_append_number(failures, body->casts[spell].failure);
  }
  add_text(row, "spell_failure", g_strchug(failures->str));
}

static void
add_form(Row *row, const SpReport *report, const char *name, const SpHero *hero, SpForm form)
{
  g_autofree char *fight = sp_summary_of_fight(&report->build);
  const SpKeyedFigures keyed = sp_keyed_figures(&report->forms[form]);
  bool is_added[SP_N_FIGURES] = {0};

  add_text(row, "name", name);
  add_text(row, "rules", sp_rule_set_id(report->options.rules));
  add_text(row, "forms_at", sp_enum_id(SP_TYPE_RANK, report->options.forms_at));
  add_text(row, "form", sp_enum_id(SP_TYPE_FORM, form));
  add_text(row, "active", sp_enum_id(SP_TYPE_FORM, report->forms[form].active));
  for (gsize i = 0; i < G_N_ELEMENTS(first_figures); i++) {
    add_figure(row, report, form, first_figures[i]);
    is_added[first_figures[i]] = true;
  }
  add_dr(row, "dr_", report->forms[form].dr);
  add_caveats(row, report, hero, form);

  add_text(row, "target", report->build.target.monster->id);
  add_text(row, "fight", fight);
  for (SpFigure figure = 0; figure < SP_N_PLAIN_FIGURES; figure++) {
    if (!is_added[figure])
      add_figure(row, report, form, figure);
  }
  add_dr(row, "dr_against_target_", report->forms[form].dr_against_target);
  for (gsize i = 0; i < G_N_ELEMENTS(keyed.hazards); i++)
    add_hazards(row, keyed.hazards[i].key, keyed.hazards[i].chances);
  add_numbers(row, keyed.shot, G_N_ELEMENTS(keyed.shot));
  add_body(row, &report->hero);
  add_numbers(row, keyed.charge, G_N_ELEMENTS(keyed.charge));
  add_shooting(row, report);
  for (int i = 0; report->duels && i < SP_N_KEYED_DUELS; i++)
    add_duel(row, sp_keyed_duel(report->duels, form, i));
}

char *
sp_report_to_csv(const SpReport *report, const char *name)
{
  g_return_val_if_fail(report != NULL && name != NULL, NULL);

  g_autoptr(SpTable) table = sp_table_new();
  SpHero hero;

  sp_hero_init(&hero, &report->build, report->options.rules);
  add_form(&(Row){table, true}, report, name, &hero, SP_FORM_SHII_CHO);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    sp_table_add_row(table);
    add_form(&(Row){table, false}, report, name, &hero, form);
  }
  return sp_table_to_string(table, SP_TABLE_CSV);
}
