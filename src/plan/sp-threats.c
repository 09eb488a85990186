/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-threats.h"

#include "rules/character/sp-form-status.h"
#include "rules/explain/sp-danger-hazards.h"

/* A fight is easy if you win it this often, and lose no more than this share of your hit points. */
#define EASY_WIN 0.97
#define EASY_LOSS 0.2

G_DEFINE_ENUM_TYPE(SpAmong, sp_among, G_DEFINE_ENUM_VALUE(SP_AMONG_QUEST, "quest"),
                   G_DEFINE_ENUM_VALUE(SP_AMONG_MILESTONES, "milestones"))

static void
add_list(GArray *rows, const SpMonsterList *list, int stage)
{
  for (guint i = 0; i < list->n_monsters; i++) {
    const SpThreat row = {list->monsters[i], list, stage};

    g_array_append_val(rows, row);
  }
}

/* Plays the contenders, or at first every form that can be used. */
static bool
fight(SpThreatFight *self, const SpBuild *build, SpRuleSet rules, int fights,
      GCancellable *cancellable)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);

  const SpDuelOptions options = {fights,
                                 self->contenders ? self->contenders : sp_forms_in_effect(&hero)};
  g_autofree SpDuels *duels = sp_duels_new(build, rules, options, cancellable);

  if (!duels)
    return false;

  const SpDuelRanking ranking = sp_duels_rank(duels);

  self->form = ranking.forms[0];
  self->active = sp_form_status(&hero, self->form).active;
  self->duel = duels->shown[self->form];
  self->contenders = 0;
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    self->contenders |= SP_BIT_IF(ranking.place[form] == 1, form);
  return true;
}

static bool
judge(SpThreat *self, const SpBuild *build, SpReportOptions options, int fights,
      GCancellable *cancellable)
{
  SpFigures figures;

  for (SpCompany company = 0; company < SP_N_COMPANIES; company++) {
    const SpBuild encounter = sp_threat_build(self, build, options, company);

    if (!fight(&self->best[company], &encounter, options.rules, fights, cancellable))
      return false;
  }

  const SpBuild alone = sp_threat_build(self, build, options, SP_COMPANY_ALONE);

  sp_rules_means(&alone, options.rules, alone.form, &figures);
  self->hazard = sp_figures_worst_hazard(&figures, &self->hazard_chance);
  self->trust = sp_duel_trust(&alone);
  return true;
}

static void
advise(SpThreat *self, const SpBuildFile *file, SpReportOptions options, GCancellable *cancellable)
{
  const SpDuel *alone = &self->best[SP_COMPANY_ALONE].duel;
  const bool easy =
      alone->win_chance.mean >= EASY_WIN && alone->hp_lost.mean <= EASY_LOSS * alone->max_hp;

  self->remedies_for = easy ? SP_COMPANY_CROWD : SP_COMPANY_ALONE;

  const SpBuild build = sp_threat_build(self, &file->build, options, self->remedies_for);

  self->remedies = sp_remedies_find(&build, options.rules, file->stash,
                                    &self->best[self->remedies_for].duel, cancellable);
}

GArray *
sp_threats_new(const SpRole *role, SpAmong among)
{
  g_return_val_if_fail(role != NULL, NULL);

  GArray *rows = g_array_new(FALSE, FALSE, sizeof(SpThreat));

  if (among == SP_AMONG_QUEST)
    add_list(rows, sp_catalogue_quest(role), 0);
  else
    for (int i = 0; i < (int)sp_catalogue_count(SP_CATALOGUE_MILESTONES); i++)
      add_list(rows, sp_catalogue_record(SP_CATALOGUE_MILESTONES, i), i + 1);
  return rows;
}

bool
sp_threat_advance(SpThreat *self, const SpBuildFile *file, SpReportOptions options,
                  GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL && self->step < SP_THREAT_STEP_FINAL && file != NULL, false);

  SpThreat next = self->step == SP_THREAT_STEP_NONE
                      ? (SpThreat){self->monster, self->list, self->stage}
                      : *self;

  next.step++;
  if (next.step != SP_THREAT_STEP_ADVISED &&
      !judge(&next, &file->build, options,
             next.step == SP_THREAT_STEP_FINAL ? SP_DUEL_FIGHTS : SP_DUEL_QUICK_FIGHTS,
             cancellable))
    return false;
  if (next.step != SP_THREAT_STEP_ESTIMATED)
    advise(&next, file, options, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    return false;
  *self = next;
  return true;
}

SpThreat *
sp_threats_next(GArray *rows)
{
  SpThreat *next = NULL;

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index(rows, SpThreat, i).step < (next ? next->step : SP_THREAT_STEP_FINAL))
      next = &g_array_index(rows, SpThreat, i);
  return next;
}

bool
sp_threats_are_alike_for(const SpBuildFile *file, const SpBuildFile *other)
{
  SpBuild build = file->build;

  build.target = other->build.target;
  build.form = other->build.form;
  build.situation.adjacent = other->build.situation.adjacent;
  build.situation.target_saber = other->build.situation.target_saber;
  return sp_build_equal(&build, &other->build) && sp_build_file_stash_equal(file, other);
}

bool
sp_threat_is_deadly(const SpThreat *self, SpCompany company)
{
  const SpDuel *duel = &self->best[company].duel;

  return duel->fights > 0 && duel->win_chance.mean < 0.5;
}

static int
compare_means(double first, double second)
{
  return (first > second) - (first < second);
}

int
sp_duel_compare_danger(const SpDuel *self, const SpDuel *other)
{
  int order = compare_means(self->win_chance.mean, other->win_chance.mean);

  if (order == 0)
    order = compare_means(other->hp_lost.mean, self->hp_lost.mean);
  return order != 0 ? order : compare_means(self->progress.mean, other->progress.mean);
}

int
sp_threat_compare(gconstpointer self, gconstpointer other)
{
  const SpThreatFight *first = ((const SpThreat *)self)->best;
  const SpThreatFight *second = ((const SpThreat *)other)->best;
  int order = (first->duel.fights == 0) - (second->duel.fights == 0);

  for (SpCompany company = 0; company < SP_N_COMPANIES && order == 0; company++)
    order = sp_duel_compare_danger(&first[company].duel, &second[company].duel);
  return order;
}

SpBuild
sp_threat_encounter(const SpBuild *build, const SpMonster *monster)
{
  SpBuild encounter = *build;

  encounter.target = (SpTarget){.monster = monster, .geared = true, .weapon = sp_item_of(NULL)};
  encounter.situation.target_saber = false;
  return encounter;
}

SpBuild
sp_threat_build(const SpThreat *self, const SpBuild *build, SpReportOptions options,
                SpCompany company)
{
  SpBuild encounter = sp_threat_encounter(build, self->monster);

  sp_rules_train_forms(&encounter, options.rules, options.forms_at);
  encounter.situation.adjacent = company == SP_COMPANY_CROWD ? SP_THREAT_CROWD : 1;
  encounter.form = self->best[company].form;
  return encounter;
}
