/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-form-ranking.h"

#include "plan/sp-form-summary.h"
#include "rules/character/sp-form-status.h"

/* Higher is better. Forms that are not in effect come last, in their usual order. */
static void
score_forms(const SpReport *report, const SpDuels *duels, double scores[SP_N_FORMS])
{
  const SpDuelRanking by_duel = duels ? sp_duels_rank(duels) : (SpDuelRanking){0};

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    scores[form] = duels ? 0 : report->forms[form].values[SP_FIGURE_DAMAGE_PER_TURN];
  for (int i = 0; i < by_duel.length; i++)
    scores[by_duel.forms[i]] = by_duel.length - i;
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (report->forms[form].active != form)
      scores[form] = -1;
}

static void
insert_form(SpFormRanking *self, const double scores[SP_N_FORMS], SpForm form)
{
  int place = self->count++;

  for (; place > 0 && scores[form] > scores[self->order[place - 1]]; place--)
    self->order[place] = self->order[place - 1];
  self->order[place] = form;
}

SpFormRanking
sp_form_ranking(const SpReport *report, const SpDuels *duels)
{
  SpFormRanking self = {0};
  double scores[SP_N_FORMS];
  SpHero hero;

  g_return_val_if_fail(report != NULL, self);

  score_forms(report, duels, scores);
  sp_hero_init(&hero, &report->build, report->options.rules);
  for (SpForm form = 0; form < SP_N_FORMS && !sp_build_has_no_saber(&report->build); form++) {
    const SpFormObstacle obstacle = sp_form_status(&hero, form).obstacle;

    if (obstacle == SP_FORM_OBSTACLE_UNTRAINED)
      self.untrained |= SP_BIT(form);
    else if (obstacle != SP_FORM_OBSTACLE_RESTRICTED)
      insert_form(&self, scores, form);
  }
  return self.count > 0 ? self : (SpFormRanking){{report->build.form}, 1, .weapon_only = true};
}
