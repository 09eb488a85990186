/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-quest-table.h"

#include "rules/explain/sp-not-modelled.h"
#include "rules/sp-report.h"

static SpQuestChoice
choose_form(const SpBuild *encounter, SpRuleSet rules, SpGoal goal)
{
  SpFigures figures[SP_N_FORMS];
  SpHero hero;
  SpForm form;

  sp_hero_init(&hero, encounter, rules);
  sp_rules_means_all(encounter, rules, figures);
  form = sp_goal_best_form(goal, &hero, figures);
  return (SpQuestChoice){form, figures[form]};
}

/* The default character, with no gear, adds nothing of its own to the list. */
static GStrv
list_not_modelled(const SpMonster *monster, SpRuleSet rules)
{
  SpBuild build;
  SpHero hero;

  sp_build_init(&build);
  build.target.monster = monster;
  sp_hero_init(&hero, &build, rules);
  return sp_not_modelled(&hero);
}

static void
clear_row(gpointer row)
{
  g_strfreev(((SpQuestRow *)row)->not_modelled);
}

static int
compare_rows(gconstpointer a, gconstpointer b)
{
  const SpMonster *first = ((const SpQuestRow *)a)->monster;
  const SpMonster *second = ((const SpQuestRow *)b)->monster;

  if (first->difficulty != second->difficulty)
    return first->difficulty - second->difficulty;
  return strcmp(first->id, second->id);
}

SpBuild
sp_quest_encounter(const SpBuild *build, const SpMonster *monster, SpCompany company)
{
  SpBuild encounter = *build;

  encounter.target = (SpTarget){.monster = monster, .geared = true};
  encounter.situation.adjacent = company == SP_COMPANY_CROWD ? SP_QUEST_CROWD : 1;
  return encounter;
}

GArray *
sp_quest_table_new(const SpBuild *build, SpRuleSet rules, SpGoal goal)
{
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(SpQuestRow));

  g_array_set_clear_func(rows, clear_row);
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++) {
    SpQuestRow row = {sp_catalogue_monster(i)};

    if (!row.monster->tags[SP_MONSTER_TAG_ANACHRONONAUT_QUEST])
      continue;
    for (SpCompany company = 0; company < SP_N_COMPANIES; company++) {
      SpBuild encounter = sp_quest_encounter(build, row.monster, company);

      row.best[company] = choose_form(&encounter, rules, goal);
    }
    row.not_modelled = list_not_modelled(row.monster, rules);
    g_array_append_val(rows, row);
  }
  g_array_sort(rows, compare_rows);
  return rows;
}
