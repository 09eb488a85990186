/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "catalogue/sp-names.h"
#include "export/sp-prose.h"
#include "export/sp-report-json.h"
#include "plan/sp-armor-matrix.h"
#include "rules/explain/sp-not-modelled.h"

#include <glib/gi18n.h>

static void
print_json(const GArray *matrix, SpBuild build, SpReportOptions options)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);

  sp_rules_train_forms(&build, options.rules, options.forms_at);
  for (guint i = 0; i < matrix->len; i++) {
    const SpArmorRow *row = &g_array_index(matrix, SpArmorRow, i);
    g_auto(GStrv) not_modelled = NULL;
    SpHero hero;

    build.gear[SP_SLOT_BODY] = row->item;
    sp_hero_init(&hero, &build, options.rules);
    not_modelled = sp_not_modelled(&hero);

    sp_json_begin_object(writer, NULL);
    sp_json_write_string(writer, "item", row->item.type->id);
    sp_json_write_string(writer, "weight_class",
                         sp_enum_id(SP_TYPE_WEIGHT_CLASS, (int)row->item.type->weight_class));
    sp_json_begin_array(writer, "blocked");
    for (int form = 0; form < SP_N_FORMS; form++) {
      if (row->obstacles[form] != SP_FORM_OBSTACLE_NONE)
        sp_json_write_string(writer, NULL, sp_enum_id(SP_TYPE_FORM, form));
    }
    sp_json_end_array(writer);
    sp_report_write_forms(writer, row->forms, false, NULL);
    sp_json_write_strings(writer, "not_modelled", (const char *const *)not_modelled);
    sp_json_end_object(writer);
    sp_cli_print_json(writer);
  }
}

/* Why the figure for @form would be another form's, or NULL. */
static const char *
name_obstacle(const SpArmorRow *row, SpForm form)
{
  const SpForm active = row->forms[form].active;

  if (row->obstacles[form] != SP_FORM_OBSTACLE_NONE)
    return _("blocked");
  return active != form && active != SP_FORM_NONE ? _("untrained") : NULL;
}

static void
add_row(SpTable *table, const SpArmorRow *row, SpFigure figure)
{
  sp_table_add_row(table);
  sp_table_add_printf(table, "%s%s", row->item.type->name, *row->item.type->unmodelled ? " *" : "");
  sp_table_add_text(table, sp_name(SP_TYPE_WEIGHT_CLASS, (int)row->item.type->weight_class));
  sp_table_add_number(table, row->ac, NULL);
  sp_table_add_number(table, row->dr, NULL);
  for (int form = 0; form < SP_N_FORMS; form++) {
    g_autofree char *value = sp_figure_format(figure, row->forms[form].values[figure]);
    const char *obstacle = name_obstacle(row, form);

    sp_table_add_text(table, obstacle ? obstacle : value);
  }
}

static void
print_table(const GArray *matrix, SpFigure figure)
{
  g_autoptr(SpTable) table = sp_table_new();

  sp_table_add_column(table, _("Armor"), SP_ALIGN_LEFT);
  sp_table_add_column(table, _("Weight"), SP_ALIGN_LEFT);
  sp_table_add_column(table, _("AC"), SP_ALIGN_RIGHT);
  sp_table_add_column(table, _("DR"), SP_ALIGN_RIGHT);
  for (int form = 0; form < SP_N_FORMS; form++)
    sp_table_add_column(table, sp_form_name(form), SP_ALIGN_RIGHT);
  for (SpWeightClass weight = 0; weight <= SP_WEIGHT_CLASS_HEAVY; weight++) {
    for (guint i = 0; i < matrix->len; i++) {
      const SpArmorRow *row = &g_array_index(matrix, SpArmorRow, i);

      if (row->item.type->weight_class == weight)
        add_row(table, row, figure);
    }
  }
  sp_cli_print_line(_("%s in each form, with each body armor at +0"), sp_figure_name(figure));
  sp_cli_print("\n");
  sp_cli_print_table(table);
  sp_cli_print("\n");
  sp_cli_print_line(
      "%s", _("* has effects that the figures leave out; wear it and \"report\" lists them."));
}

/* What the figures leave out whichever suit is worn. */
static void
print_not_modelled(SpBuild build, SpReportOptions options)
{
  g_autoptr(SpReport) report = NULL;
  g_autofree char *text = NULL;
  SpProse prose = sp_prose_start(SP_TABLE_TEXT);

  build.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  report = sp_report_new(&build, options, NULL);
  sp_prose_add_list(&prose, _("Not modelled:"), (const char *const *)report->not_modelled);
  text = sp_prose_finish(&prose);
  sp_cli_print(*text ? "\n" : "");
  sp_cli_print(text);
}

int
sp_cli_armor(int argc, char **argv)
{
  const SpFigureSet offered = SP_BIT(SP_N_FIGURES) - 1 - SP_BIT(SP_FIGURE_ATTACKS_TO_KILL);
  g_autoptr(SpBuildFile) file = NULL;
  g_autoptr(GArray) matrix = NULL;
  g_auto(SpCliAssumptions) assumed = {0};
  g_autofree char *figure_id = NULL;
  int figure = SP_FIGURE_DAMAGE_PER_TURN;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      SP_CLI_OPTION_JSON(&json),
      SP_CLI_OPTION_RULES(&assumed.rules),
      SP_CLI_OPTION_FORMS_AT(&assumed.forms_at),
      {"figure", 0, 0, G_OPTION_ARG_STRING, &figure_id,
       N_("Fill the table with this figure instead of damage_per_turn"), N_("FIGURE")},
      {NULL},
  };

  if (!sp_cli_parse_options(
          &argc, &argv, _("FILE"),
          _("Shows every body armor, worn in place of the build's, in each form."), entries) ||
      !sp_cli_parse_enum("--figure", SP_TYPE_FIGURE, offered, figure_id, &figure))
    return SP_EXIT_USAGE;

  const SpExit status = sp_cli_open_one_build(argc, argv, &assumed, &file);

  if (status != SP_EXIT_DONE)
    return status;
  assumed.options.duel_fights =
      !json && SP_HAS(SP_FIGURES_OF_DUEL, figure) ? SP_DUEL_QUICK_FIGHTS : 0;
  matrix = sp_armor_matrix_new(&file->build, assumed.options, (SpGearChoice){0}, NULL);
  if (json) {
    print_json(matrix, file->build, assumed.options);
  } else {
    sp_cli_print_summary(&file->build, assumed.options);
    print_table(matrix, figure);
    if (assumed.options.duel_fights > 0)
      sp_cli_print_line(_("Each cell is an estimate from up to %d fights."),
                        assumed.options.duel_fights);
    assumed.options.duel_fights = 0;
    print_not_modelled(file->build, assumed.options);
  }
  return SP_EXIT_DONE;
}
