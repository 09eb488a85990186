/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-weapon-table.h"

#include "plan/sp-means.h"
#include "rules/character/sp-legality.h"
#include "rules/explain/sp-not-modelled.h"
#include "rules/explain/sp-trait-notes.h"

static void
clear_row(gpointer data)
{
  SpWeaponRow *row = data;

  g_free(row->dice);
  g_free(row->problem);
  g_strfreev(row->not_modelled);
}

static void
choose_style(SpWeaponRow *row, SpBuild *wielder, SpRuleSet rules)
{
  SpItem *weapon = &wielder->gear[SP_SLOT_WEAPON];

  for (SpTrait style = 0; style < SP_N_STYLES; style++) {
    SpFigures figures;

    if (!SP_HAS(row->traits, style))
      continue;
    weapon->style = style;
    sp_rules_means(wielder, rules, wielder->form, &figures);
    if (sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, figures.values[SP_FIGURE_DAMAGE_PER_TURN],
                          row->figures.values[SP_FIGURE_DAMAGE_PER_TURN]) > 0) {
      row->item = *weapon;
      row->figures = figures;
    }
  }
  *weapon = row->item;
}

/* The rules lay a clash between the hands on the other one, so that counts too, unless it was
 * already there with the weapon of @before. */
static char *
find_problem(const SpHero *hero, const SpBuild *before)
{
  static const SpSlot other_hand[] = {SP_SLOT_OFFHAND, SP_SLOT_SHIELD};
  char *problem = NULL;
  SpHero earlier;

  sp_hero_init(&earlier, before, hero->rules);
  sp_legality_check_slot(hero, SP_SLOT_WEAPON, &problem);
  for (gsize i = 0; i < G_N_ELEMENTS(other_hand) && !problem; i++) {
    g_autofree char *old = NULL;

    sp_legality_check_slot(&earlier, other_hand[i], &old);
    sp_legality_check_slot(hero, other_hand[i], &problem);
    if (g_strcmp0(problem, old) == 0)
      g_clear_pointer(&problem, g_free);
  }
  return problem;
}

static SpWeaponRow
make_row(const SpBuild *build, SpReportOptions options, SpItem weapon)
{
  SpWeaponRow row = {.item = weapon};
  SpBuild wielder = *build;
  SpHero hero;

  /* Forms-at trains the skill of whichever saber is wielded, so it comes second. */
  wielder.gear[SP_SLOT_WEAPON] = weapon;
  wielder = sp_means_build(&wielder, options);
  row.traits = sp_rules_weapon_traits(&wielder, options.rules, &weapon);
  sp_rules_means(&wielder, options.rules, wielder.form, &row.figures);
  choose_style(&row, &wielder, options.rules);

  sp_hero_init(&hero, &wielder, options.rules);
  row.skill = sp_hero_weapon_skill(&hero, &row.item);
  row.rank = row.skill == SP_SKILL_NONE ? SP_RANK_RESTRICTED : sp_hero_rank(&hero, row.skill);
  row.dice = sp_rules_describe_dice(&wielder, options.rules, &row.item);
  row.problem = find_problem(&hero, build);
  row.not_modelled = sp_not_modelled_item(&row.item);
  return row;
}

GArray *
sp_weapon_table_new(const SpBuild *build, SpReportOptions options, int enchantment)
{
  static const SpCatalogueTable sources[] = {SP_CATALOGUE_WEAPONS, SP_CATALOGUE_ARTIFACTS};
  GArray *table = g_array_new(FALSE, FALSE, sizeof(SpWeaponRow));

  g_array_set_clear_func(table, clear_row);
  for (gsize source = 0; source < G_N_ELEMENTS(sources); source++) {
    for (guint i = 0; i < sp_catalogue_count(sources[source]); i++) {
      SpItem weapon = sp_item_of(sp_catalogue_item(sources[source], i));
      SpWeaponRow row;

      if (weapon.type->item_class != SP_ITEM_CLASS_WEAPON)
        continue;
      weapon.enchantment = enchantment;
      row = make_row(build, options, weapon);
      g_array_append_val(table, row);
    }
  }
  return table;
}
