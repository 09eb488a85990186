/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-threat-columns.h"

#include "app/sheet/sp-facts.h"
#include "plan/sp-threat-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Added to a chance to win for each place in the ranking, so that equal chances sort by danger. It
 * is too small to outweigh any real difference. */
#define PER_RANK 1e-7

/* The places of the two columns of forms in the quest's table. The milestones' has one before. */
#define FORM_COLUMNS (SP_BIT(3) | SP_BIT(6))

static const SpThreat *
threat_of(gconstpointer row)
{
  return &((const SpThreatRow *)row)->threat;
}

static double
measure_win(gconstpointer row, SpCompany company)
{
  const SpDuel *duel = &threat_of(row)->best[company].duel;

  return (duel->fights > 0 ? duel->win_chance.mean : 2) +
         PER_RANK * ((const SpThreatRow *)row)->rank;
}

/* Each company has the same three columns, and a column's functions are given only the row. */
#define COMPANY_COLUMNS(name, company)                                                             \
  static char *format_win_##name(gconstpointer row)                                                \
  {                                                                                                \
    return sp_threat_format_win(threat_of(row), (company));                                        \
  }                                                                                                \
  static char *format_loss_##name(gconstpointer row)                                               \
  {                                                                                                \
    return sp_threat_format_loss(threat_of(row), (company));                                       \
  }                                                                                                \
  static char *format_form_##name(gconstpointer row)                                               \
  {                                                                                                \
    return sp_threat_format_form(threat_of(row), (company));                                       \
  }                                                                                                \
  static double measure_win_##name(gconstpointer row)                                              \
  {                                                                                                \
    return measure_win(row, (company));                                                            \
  }                                                                                                \
  static double measure_loss_##name(gconstpointer row)                                             \
  {                                                                                                \
    return threat_of(row)->best[company].duel.hp_lost.mean;                                        \
  }

COMPANY_COLUMNS(alone, SP_COMPANY_ALONE)
COMPANY_COLUMNS(crowd, SP_COMPANY_CROWD)

/* clang-format off */
#define FIGHT_COLUMNS                                                                              \
  {N_("Win"), 6, format_win_alone, measure_win_alone},                                             \
  {N_("HP lost"), 4, format_loss_alone, measure_loss_alone, .spare = 2},                           \
  {N_("Form"), 7, format_form_alone, .spare = 3},                                                  \
  {N_("Win ×4"), 6, format_win_crowd, measure_win_crowd},                                          \
  {N_("HP ×4"), 4, format_loss_crowd, measure_loss_crowd, .spare = 4},                             \
  {N_("Form ×4"), 7, format_form_crowd, .spare = 5}
/* clang-format on */

static char *
format_name(gconstpointer row)
{
  return sp_threat_format_name(threat_of(row));
}

static char *
describe_monster(gconstpointer row)
{
  const SpMonster *monster = threat_of(row)->monster;
  g_autofree char *facts = sp_facts_of_target(&(SpTarget){monster, .geared = true});

  return g_strdup_printf("%s\n%s", monster->name, facts);
}

/* Its first word, after a number that keeps the stages in the order of play. */
static char *
format_stage(gconstpointer row)
{
  const char *name = threat_of(row)->list->name;

  return g_strdup_printf("%d. %.*s", threat_of(row)->stage, (int)strcspn(name, " "), name);
}

static char *
describe_stage(gconstpointer row)
{
  return g_strdup(threat_of(row)->list->name);
}

static char *
format_hazard(gconstpointer row)
{
  return sp_threat_format_hazard(threat_of(row));
}

static char *
format_remedy(gconstpointer row)
{
  return sp_threat_format_remedy(threat_of(row));
}

static char *
describe_remedies(gconstpointer row)
{
  const char *advice = ((const SpThreatRow *)row)->advice;

  return g_strdup(advice ? advice : "");
}

static const char *
style_row(gconstpointer row)
{
  return sp_threat_is_deadly(threat_of(row), SP_COMPANY_ALONE) ? "killer" : NULL;
}

void
sp_threat_columns_add(SpDataTable *table, SpAmong among)
{
  static const SpDataColumn of_quest[] = {
      {N_("Monster"), 20, format_name, .tooltip = describe_monster},
      FIGHT_COLUMNS,
      {N_("Worst hazard"), 18, format_hazard, .spare = 1},
      {N_("What to wear"), 24, format_remedy, .tooltip = describe_remedies, .expands = true},
  };
  static const SpDataColumn of_milestones[] = {
      {N_("Stage"), 10, format_stage, .tooltip = describe_stage},
      {N_("Monster"), 16, format_name, .tooltip = describe_monster, .expands = true},
      FIGHT_COLUMNS,
      {N_("Worst hazard"), 19, format_hazard, .spare = 1},
      {N_("What to wear"), 24, format_remedy, .tooltip = describe_remedies, .expands = true},
  };

  if (among == SP_AMONG_QUEST)
    sp_data_table_set_up(table, _("Quest monsters"), of_quest, G_N_ELEMENTS(of_quest), style_row);
  else
    sp_data_table_set_up(table, _("Milestone monsters"), of_milestones, G_N_ELEMENTS(of_milestones),
                         style_row);
  /* By the chance to win, or by stage. */
  sp_data_table_sort_up(table, among == SP_AMONG_QUEST ? 1 : 0);
}

void
sp_threat_columns_show_forms(SpDataTable *table, SpAmong among, bool has_forms)
{
  sp_data_table_leave_out(table, has_forms ? 0 : FORM_COLUMNS << (among == SP_AMONG_MILESTONES));
}
