/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-armor-matrix.h"

#include "plan/sp-means.h"
#include "rules/character/sp-armor.h"

SpArmorRow
sp_armor_row_of(const SpBuild *wearer, SpRuleSet rules)
{
  SpArmorRow row;
  SpHero hero;

  sp_hero_init(&hero, wearer, rules);
  row.item = wearer->gear[SP_SLOT_BODY];
  row.ac = sp_armor_piece_ac(&row.item);
  row.dr = sp_armor_piece_dr(&row.item);
  row.agility = sp_armor_agility(&hero);
  row.magic_cancellation = sp_armor_magic_cancellation(&hero);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    row.obstacles[form] = sp_form_armor_obstacle(form, &row.item, rules);
  sp_rules_means_all(wearer, rules, row.forms);
  return row;
}

static void
append_suits(GArray *matrix, SpCatalogueTable table, SpBuild *wearer, SpRuleSet rules,
             SpArmorChoice choice)
{
  SpItem *body = &wearer->gear[SP_SLOT_BODY];

  for (guint i = 0; i < sp_catalogue_count(table); i++) {
    const SpItemType *type = sp_catalogue_item(table, i);
    SpArmorRow row;

    if (type->slot != SP_SLOT_BODY)
      continue;
    *body = sp_item_of(type);
    body->enchantment = choice.enchantment;
    if (choice.material != type->material)
      body->material = choice.material;
    row = sp_armor_row_of(wearer, rules);
    g_array_append_val(matrix, row);
  }
}

GArray *
sp_armor_matrix_new(const SpBuild *build, SpReportOptions options, SpArmorChoice choice)
{
  GArray *matrix = g_array_new(FALSE, FALSE, sizeof(SpArmorRow));
  SpBuild wearer = sp_means_build(build, options);

  append_suits(matrix, SP_CATALOGUE_ARMOR, &wearer, options.rules, choice);
  if (choice.artifacts)
    append_suits(matrix, SP_CATALOGUE_ARTIFACTS, &wearer, options.rules, choice);
  return matrix;
}

SpForm
sp_armor_row_best_form(const SpArmorRow *self, SpFigure figure)
{
  SpForm best = SP_FORM_NONE;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (self->forms[form].active != form)
      continue;
    if (best == SP_FORM_NONE || sp_figure_compare(figure, self->forms[form].values[figure],
                                                  self->forms[best].values[figure]) > 0)
      best = form;
  }
  return best;
}

static bool
beats(const SpArmorStanding *self, const SpArmorStanding *other, SpFigure protection)
{
  int in_damage = sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, self->damage, other->damage);
  int in_protection = sp_figure_compare(protection, self->protection, other->protection);

  return in_damage >= 0 && in_protection >= 0 && (in_damage > 0 || in_protection > 0);
}

GArray *
sp_armor_matrix_standings(const GArray *matrix, SpFigure protection)
{
  GArray *standings = g_array_sized_new(FALSE, FALSE, sizeof(SpArmorStanding), matrix->len);

  for (guint i = 0; i < matrix->len; i++) {
    const SpArmorRow *row = &g_array_index(matrix, SpArmorRow, i);
    SpForm form = sp_armor_row_best_form(row, SP_FIGURE_DAMAGE_PER_TURN);
    const double *values = row->forms[form == SP_FORM_NONE ? SP_FORM_SHII_CHO : form].values;
    SpArmorStanding standing = {form, values[SP_FIGURE_DAMAGE_PER_TURN], values[protection], true};

    g_array_append_val(standings, standing);
  }
  for (guint i = 0; i < standings->len; i++) {
    SpArmorStanding *standing = &g_array_index(standings, SpArmorStanding, i);

    for (guint j = 0; j < standings->len && standing->unbeaten; j++)
      standing->unbeaten =
          !beats(&g_array_index(standings, SpArmorStanding, j), standing, protection);
  }
  return standings;
}
