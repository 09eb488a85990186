/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-weapon-columns.h"

#include "catalogue/sp-names.h"
#include "plan/sp-item-facts.h"
#include "plan/sp-weapon-table.h"

#include <glib/gi18n.h>

/* The rest of what an owned weapon is stands in its tooltip. */
static char *
name_weapon(const SpWeaponRow *row)
{
  if (row->ownership == SP_OWNERSHIP_NONE)
    return g_strdup(row->item.type->name);
  return g_strdup_printf(row->ownership == SP_OWNERSHIP_IN_USE ? _("%+d %s (in use)")
                                                               : _("%+d %s (yours)"),
                         row->item.enchantment, row->item.type->name);
}

static char *
format_name(gconstpointer data)
{
  const SpWeaponRow *row = data;
  g_autofree char *name = name_weapon(row);

  return g_strconcat(name, row->problem ? " ⚠" : "", *row->not_modelled ? " *" : "", NULL);
}

static char *
describe_caveats(gconstpointer data)
{
  const SpWeaponRow *row = data;
  g_autofree char *name = sp_item_describe(&row->item);
  g_autofree char *traits = sp_item_facts_list_traits(row->traits);
  GString *text = g_string_new(name);

  g_string_append_printf(text, "\n%s%s%s", row->dice, *traits ? " · " : "", traits);
  if (row->takes_other_hand)
    g_string_append_printf(text, "\n%s", _("It takes the place of your shield or second weapon."));
  if (row->problem)
    g_string_append_printf(text, "\n%s", row->problem);
  for (GStrv sentence = row->not_modelled; *sentence; sentence++)
    g_string_append_printf(text, "\n%s", *sentence);
  return g_string_free(text, FALSE);
}

static double
measure_damage(gconstpointer row)
{
  return ((const SpWeaponRow *)row)->figures.values[SP_FIGURE_DAMAGE_PER_TURN];
}

static char *
format_damage(gconstpointer row)
{
  return sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, measure_damage(row));
}

static double
measure_hit_chance(gconstpointer row)
{
  return ((const SpWeaponRow *)row)->figures.values[SP_FIGURE_HIT_CHANCE];
}

static char *
format_hit_chance(gconstpointer row)
{
  return sp_figure_format(SP_FIGURE_HIT_CHANCE, measure_hit_chance(row));
}

/* "Djem So, both blades". */
static char *
format_use(gconstpointer data)
{
  const SpWeaponRow *row = data;
  const char *parts[4] = {0};
  int count = 0;

  if (row->figures.active != SP_FORM_NONE)
    parts[count++] = sp_form_name(row->figures.active);
  if (row->item.style != SP_TRAIT_NONE)
    parts[count++] = sp_trait_name(row->item.style);
  if (row->item.second_blade)
    parts[count] = _("both blades");
  else if (row->takes_other_hand)
    parts[count] = _("both hands");
  return g_strjoinv(", ", (GStrv)parts);
}

static char *
format_skill(gconstpointer data)
{
  const SpWeaponRow *row = data;
  g_autofree char *rank = sp_name_in_sentence(SP_TYPE_RANK, row->rank);

  if (row->skill == SP_SKILL_NONE)
    return g_strdup("");
  return g_strdup_printf("%s, %s", sp_catalogue_skill(row->skill)->name, rank);
}

static char *
format_traits(gconstpointer row)
{
  return sp_item_facts_list_traits(((const SpWeaponRow *)row)->traits);
}

static const char *
choose_style(gconstpointer data)
{
  const SpWeaponRow *row = data;

  if (row->ownership == SP_OWNERSHIP_IN_USE)
    return "strong";
  return row->problem ? "dim-label" : NULL;
}

void
sp_weapon_columns_add(SpDataTable *table)
{
  /* The deciding figure comes next to the name, so that it is in view however narrow the window. */
  static const SpDataColumn columns[] = {
      {N_("Weapon"), 26, format_name, .tooltip = describe_caveats},
      {N_("Damage\nper turn"), 6, format_damage, measure_damage},
      {N_("Hit"), 6, format_hit_chance, measure_hit_chance},
      {N_("Best used"), 20, format_use},
      {N_("Skill"), 24, format_skill, .spare = 1},
      {N_("Traits"), 22, format_traits, .expands = true, .spare = 2},
  };

  sp_data_table_set_up(table, _("Weapon table"), columns, G_N_ELEMENTS(columns), choose_style);
}
