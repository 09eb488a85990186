/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-duel-notes.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>
#include <math.h>

/* A chance that is small, or short of certain, must not read as none or all. */
static char *
describe_wins(const SpDuel *duel)
{
  const double chance = duel->win_chance.mean;
  const int in_100 = (int)round(100 * chance);

  if (chance <= 0)
    return g_strdup(_("you win no fight"));
  if (chance >= 1)
    return g_strdup(_("you win every fight"));
  if (in_100 == 0)
    return g_strdup(_("you win less than 1 fight in 100"));
  if (in_100 == 100)
    return g_strdup(_("you win over 99 fights in 100"));
  return g_strdup_printf(
      ngettext("you win %d fight in 100", "you win %d fights in 100", (gulong)in_100), in_100);
}

/* Where winning is all but sure, the cost is what tells forms apart. */
static char *
describe_result(const SpDuel *duel)
{
  g_autofree char *wins = describe_wins(duel);
  const int lost = (int)round(duel->hp_lost.mean);

  if (duel->win_chance.mean < 0.95)
    return g_steal_pointer(&wins);
  if (lost == 0)
    return g_strdup_printf(_("%s, with hardly a scratch"), wins);
  return g_strdup_printf(_("%s, and lose about %d of your %d hit points"), wins, lost,
                         duel->max_hp);
}

/* "Shien, Makashi and Juyo", in the order given. */
static char *
list_forms(const SpForm *forms, int length)
{
  const char *names[SP_N_FORMS + 1] = {NULL};

  for (int i = 0; i < length; i++)
    names[i] = sp_form_name(forms[i]);
  return sp_text_join(names);
}

static bool
is_stalemate(const SpDuel *duel)
{
  return duel->undecided > 0.5;
}

char *
sp_duels_verdict(const SpDuels *duels)
{
  g_return_val_if_fail(duels != NULL, NULL);

  const SpDuelRanking ranking = sp_duels_rank(duels);

  g_return_val_if_fail(ranking.length > 0, NULL);

  const SpDuel *best = &duels->shown[ranking.forms[0]];
  int n_best = 0;

  if (!SP_HAS(duels->usable, ranking.forms[0]) || is_stalemate(best))
    return sp_duel_describe(best);
  while (n_best < ranking.length && ranking.place[ranking.forms[n_best]] == 1)
    n_best++;

  g_autofree char *forms = list_forms(ranking.forms, n_best);
  g_autofree char *result = describe_result(best);

  if (ranking.length == 1)
    return g_strdup_printf(_("In %s, the only form that you can use, %s."), forms, result);
  if (best->win_chance.mean <= 0 && n_best == ranking.length)
    return g_strdup(_("You win no fight here, in any of your forms."));
  if (best->win_chance.mean <= 0)
    return g_strdup_printf(ngettext("You win no fight here, though %s comes closest.",
                                    "You win no fight here, though %s come closest.",
                                    (gulong)n_best),
                           forms);
  if (n_best == 1)
    return g_strdup_printf(_("%s is your best form here: %s."), forms, result);
  if (n_best == ranking.length && n_best > 2)
    return g_strdup_printf(_("All your forms do as well here: %s."), result);
  return g_strdup_printf(_("%s tie as your best forms here: %s."), forms, result);
}

char *
sp_duel_describe(const SpDuel *duel)
{
  g_return_val_if_fail(duel != NULL && duel->fights > 0, NULL);

  const int turns = (int)round(duel->turns.mean);
  g_autofree char *result = describe_result(duel);
  g_autofree char *clause = NULL;

  if (is_stalemate(duel))
    return g_strdup_printf(_("Most fights are still undecided after %d turns, and %s."),
                           SP_DUEL_MAX_TURNS, result);
  clause = g_strdup_printf(ngettext("%s; a fight lasts about %d turn",
                                    "%s; a fight lasts about %d turns", (gulong)turns),
                           result, turns);
  return sp_text_capitalize(g_strdup_printf(_("%s."), clause));
}

char *
sp_duel_describe_sampling(const SpDuel *duel)
{
  g_return_val_if_fail(duel != NULL && duel->fights > 0, NULL);

  /* Two standard errors, which the truth lies within 19 times in 20. */
  /* Translators: thousands and the rest. printf() groups no digits in the C locale. */
  g_autofree char *fights =
      duel->fights < 1000 ? g_strdup_printf("%d", duel->fights)
                          : g_strdup_printf(_("%d,%03d"), duel->fights / 1000, duel->fights % 1000);

  return g_strdup_printf(_("From %s simulated fights, so the chance to win may be off by %.1f "
                           "points in 100, and the hit points lost by %.1f."),
                         fights, MAX(0.1, 200 * duel->win_chance.error),
                         MAX(0.1, 2 * duel->hp_lost.error));
}
