/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-duel.h"

typedef enum {
  MERIT_WINNING,
  MERIT_HEALTH,
  MERIT_PROGRESS,
  N_MERITS,
} Merit;

/* More is better. */
static SpEstimate
merit_of(const SpDuel *duel, Merit merit)
{
  if (merit == MERIT_HEALTH)
    return (SpEstimate){-duel->hp_lost.mean, duel->hp_lost.error};
  return merit == MERIT_WINNING ? duel->win_chance : duel->progress;
}

static int
compare_merit(const SpDuel *duel, const SpDuel *other, Merit merit)
{
  return sp_estimate_compare(merit_of(duel, merit), merit_of(other, merit));
}

static SpForm
highest(const SpDuels *duels, SpFormSet forms, Merit merit)
{
  SpForm best = SP_FORM_NONE;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(forms, form) &&
        (best == SP_FORM_NONE ||
         merit_of(&duels->shown[form], merit).mean > merit_of(&duels->shown[best], merit).mean))
      best = form;
  return best;
}

/* Ties do not chain, so each merit keeps only the forms that tie with its very best. */
static SpFormSet
best_of(const SpDuels *duels, SpFormSet forms)
{
  for (Merit merit = 0; merit < N_MERITS; merit++) {
    const SpDuel *best = &duels->shown[highest(duels, forms, merit)];

    for (SpForm form = 0; form < SP_N_FORMS; form++)
      if (SP_HAS(forms, form) && compare_merit(&duels->shown[form], best, merit) < 0)
        forms &= ~SP_BIT(form);
  }
  return forms;
}

int
sp_duel_compare(const SpDuel *self, const SpDuel *other)
{
  int order = 0;

  g_return_val_if_fail(self != NULL && other != NULL, 0);

  for (Merit merit = 0; merit < N_MERITS && order == 0; merit++)
    order = compare_merit(self, other, merit);
  return order;
}

SpDuelRanking
sp_duels_rank(const SpDuels *self)
{
  SpDuelRanking ranking = {0};
  SpFormSet played = 0;

  g_return_val_if_fail(self != NULL, ranking);

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    played |= SP_BIT_IF(self->shown[form].fights > 0, form);

  SpFormSet left = played & self->usable;

  /* With no usable form, the first of the best stands for fighting with none. */
  if (!left && played)
    left = SP_BIT(__builtin_ctz(best_of(self, played)));
  while (left) {
    const int place = ranking.length + 1;

    for (SpFormSet tied = best_of(self, left); tied;) {
      const SpForm form = highest(self, tied, MERIT_HEALTH);

      ranking.forms[ranking.length++] = form;
      ranking.place[form] = place;
      tied &= ~SP_BIT(form);
      left &= ~SP_BIT(form);
    }
  }
  return ranking;
}
