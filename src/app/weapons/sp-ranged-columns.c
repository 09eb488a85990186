/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-ranged-columns.h"

#include "catalogue/sp-names.h"
#include "rules/explain/sp-shooting-notes.h"

#include <glib/gi18n.h>

static char *
name_row(const SpRangedRow *row)
{
  g_autofree char *name = sp_item_describe(sp_ranged_row_item(row));

  if (row->ownership == SP_OWNERSHIP_NONE)
    return g_strdup(sp_ranged_row_item(row)->type->name);
  return g_strdup_printf(row->ownership == SP_OWNERSHIP_IN_USE ? _("%s (in use)") : _("%s (yours)"),
                         name);
}

static char *
format_name(gconstpointer data)
{
  const SpRangedRow *row = data;
  g_autofree char *name = name_row(row);

  return g_strconcat(name, row->problem || *row->warnings ? " ⚠" : "",
                     *row->not_modelled ? " *" : "", NULL);
}

static char *
describe_caveats(gconstpointer data)
{
  const SpRangedRow *row = data;
  const GStrv lists[] = {(char *[]){row->problem, NULL}, row->warnings, row->not_modelled};
  g_autofree char *name = name_row(row);
  GString *text = g_string_new(name);

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    for (GStrv sentence = lists[i]; *sentence; sentence++)
      g_string_append_printf(text, "\n%s", *sentence);
  return g_string_free(text, FALSE);
}

static double
measure_worth(gconstpointer row)
{
  return ((const SpRangedRow *)row)->worth;
}

static char *
format_worth(gconstpointer data)
{
  const SpRangedRow *row = data;
  g_autofree char *chance = sp_shot_figure_format(
      SP_SHOT_FIGURE_EFFECT_CHANCE, row->shooting.values[SP_SHOT_FIGURE_EFFECT_CHANCE]);

  if (sp_shooting_kills_outright(&row->shooting))
    return g_strdup_printf(_("kills %s"), chance);
  return sp_shot_figure_format(SP_SHOT_FIGURE_DAMAGE_PER_TURN, row->worth);
}

#define DEFINE_COLUMN(name, figure)                                                                \
  static double measure_##name(gconstpointer row)                                                  \
  {                                                                                                \
    return ((const SpRangedRow *)row)->shooting.values[figure];                                    \
  }                                                                                                \
  static char *format_##name(gconstpointer row)                                                    \
  {                                                                                                \
    return sp_shot_figure_format((figure), measure_##name(row));                                   \
  }

DEFINE_COLUMN(hit_chance, SP_SHOT_FIGURE_HIT_CHANCE)
DEFINE_COLUMN(shots, SP_SHOT_FIGURE_SHOTS)
DEFINE_COLUMN(range, SP_SHOT_FIGURE_RANGE)

/* "Full auto, bullet". */
static char *
format_use(gconstpointer data)
{
  const SpRangedRow *row = data;
  const char *parts[3] = {0};
  int count = 0;

  if (!row->launcher.type)
    return g_strdup(_("Thrown"));
  if (row->mode != SP_FIRE_MODE_DEFAULT)
    parts[count++] = sp_name(SP_TYPE_FIRE_MODE, row->mode);
  if (row->slot == SP_SLOT_AMMO)
    parts[count] = row->launcher.type->name;
  else if (row->launcher.type->ranged.fires)
    parts[count] = row->ammo.type->name;
  return g_strjoinv(", ", (GStrv)parts);
}

static char *
format_cost(gconstpointer data)
{
  const SpShooting *shooting = &((const SpRangedRow *)data)->shooting;
  const SpShotFigure figure =
      shooting->uses_charge ? SP_SHOT_FIGURE_CHARGE_PER_ATTACK : SP_SHOT_FIGURE_AMMO_PER_ATTACK;

  if (shooting->values[figure] <= 0)
    return g_strdup(_("nothing"));
  return sp_shooting_describe_amount(shooting->values[figure], shooting->uses_charge);
}

static char *
format_skill(gconstpointer data)
{
  const SpRangedRow *row = data;
  g_autofree char *rank = sp_name_in_sentence(SP_TYPE_RANK, row->rank);

  return g_strdup_printf("%s, %s", sp_catalogue_skill(row->skill)->name, rank);
}

static const char *
choose_style(gconstpointer data)
{
  const SpRangedRow *row = data;

  if (row->ownership == SP_OWNERSHIP_IN_USE)
    return "strong";
  return row->problem ? "dim-label" : NULL;
}

void
sp_ranged_columns_add(SpDataTable *table)
{
  static const SpDataColumn columns[] = {
      {N_("Launcher or missile"), 24, format_name, .tooltip = describe_caveats, .expands = true},
      {N_("Damage\nper turn"), 8, format_worth, measure_worth},
      {N_("Hit"), 6, format_hit_chance, measure_hit_chance, .spare = 1},
      {N_("Shots"), 4, format_shots, measure_shots, .spare = 4},
      {N_("Range"), 4, format_range, measure_range, .spare = 3},
      {N_("Best used"), 18, format_use, .expands = true},
      {N_("A volley uses"), 10, format_cost, .spare = 2},
      {N_("Skill"), 15, format_skill, .expands = true, .spare = 5},
  };

  sp_data_table_set_up(table, _("Table of launchers and missiles"), columns, G_N_ELEMENTS(columns),
                       choose_style);
}
