/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-outlook-notes.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MOST_FOES_NAMED = 3,
};

/* "against the owlbear and the troll", "for a crowd of 4" */
static char *
describe_use(const SpOutlook *self, SpTrialSet trials)
{
  const char *names[SP_OUTLOOK_MAX_TRIALS + 1] = {NULL};
  int count = 0;

  if (self->n_trials > self->n_judged) {
    const int adjacent = self->trials[trials & 1 ? 0 : self->n_judged].adjacent;

    return adjacent > 1 ? g_strdup_printf(_("for a crowd of %d"), adjacent)
                        : g_strdup(_("for one foe alone"));
  }
  for (int i = 0; i < self->n_trials; i++)
    if (trials >> i & 1)
      names[count++] = self->trials[i].target.monster->name;
  if (count == 0 || count > MOST_FOES_NAMED)
    return g_strdup_printf(_("for %d of the %d foes"), count, self->n_trials);

  g_autofree char *list = sp_text_join(names);

  return g_strdup_printf(_("for these foes: %s"), list);
}

static void
append_picks(GString *text, const SpOutlook *self)
{
  for (const SpFormGoal *pick = self->picks; pick < self->picks + self->n_picks; pick++) {
    g_autofree char *use = describe_use(self, pick->serves);
    const char *form = sp_form_name(pick->form);
    const char *rank = sp_rank_name(pick->rank);

    if (pick == self->picks && pick->cost > 0)
      g_string_append_printf(text, _("Take %s to %s."), form, rank);
    else if (pick == self->picks)
      g_string_append_printf(text, _("%s, which you have at %s, stays your best form."), form,
                             rank);
    else if (pick->cost > 0)
      g_string_append_printf(text, _("Then take %s to %s, %s."), form, rank, use);
    else
      g_string_append_printf(text, _("Use %s %s."), form, use);
    g_string_append_c(text, ' ');
  }
}

static void
append_change(GString *text, const SpOutlook *self)
{
  g_autofree char *win = sp_figure_format(SP_FIGURE_WIN_CHANCE, self->planned.win_chance.mean);
  g_autofree char *won = sp_figure_format(SP_FIGURE_WIN_CHANCE, self->untrained.win_chance.mean);

  if (!g_str_equal(win, won) ||
      lrint(self->planned.hp_lost.mean) != lrint(self->untrained.hp_lost.mean))
    g_string_append_printf(text,
                           _("With this plan you win %s of fights and lose %.0f hit points. "
                             "Without it you would win %s and lose %.0f."),
                           win, self->planned.hp_lost.mean, won, self->untrained.hp_lost.mean);
  else
    g_string_append_printf(text, _("You win %s of fights and lose %.0f hit points."), win,
                           self->planned.hp_lost.mean);
  if (self->untrained.hp_lost.mean < 1)
    g_string_append(text, _(" The fight is too easy to tell much, so try a harder foe."));
}

char *
sp_outlook_describe(const SpOutlook *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  GString *text = g_string_new(NULL);

  append_picks(text, self);
  if (self->n_picks == 0)
    g_string_append_printf(text, "%s ",
                           self->steps->len > 0
                               ? _("With no form to train, advance your weapon’s skill.")
                               : _("Your weapon’s skill can go no further by this level, and you "
                                   "have no form to train."));
  append_change(text, self);
  if (self->slots_left > 0)
    g_string_append_printf(text,
                           ngettext(" You keep %d slot for other skills.",
                                    " You keep %d slots for other skills.", self->slots_left),
                           self->slots_left);
  if (self->blocked) {
    g_autofree char *forms = sp_form_set_describe(self->blocked);

    g_string_append_printf(text, _(" Your body armor blocks %s."), forms);
  }
  return g_string_free(text, FALSE);
}

char *
sp_outlook_describe_picks(const SpOutlook *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  const SpItemType *weapon = self->build.gear[SP_SLOT_WEAPON].type;
  const char *names[SP_OUTLOOK_MAX_PICKS + 1] = {NULL};

  for (int i = 0; i < self->n_picks; i++)
    names[i] = sp_form_name(self->picks[i].form);
  if (self->n_picks > 0)
    return sp_text_join(names);

  return sp_text_capitalize(g_strdup(weapon ? weapon->name : _("Bare hands")));
}

char *
sp_outlook_describe_result(const SpDuel *duel)
{
  g_return_val_if_fail(duel != NULL, NULL);

  g_autofree char *win = sp_figure_format(SP_FIGURE_WIN_CHANCE, duel->win_chance.mean);

  return g_strdup_printf(_("Wins %s, loses %.0f of %d HP"), win, duel->hp_lost.mean, duel->max_hp);
}

char *
sp_form_goal_describe_condition(const SpFormGoal *goal, const SpBuild *planned, SpRuleSet rules)
{
  g_return_val_if_fail(goal != NULL && planned != NULL, NULL);

  SpBuild build = *planned;
  SpBuild met;
  SpHero hero;

  memcpy(build.skills, goal->skills, sizeof build.skills);
  sp_hero_init(&hero, &build, rules);

  const char *condition = sp_form_unmet_condition(&hero, goal->form, &met);

  return condition ? g_strdup_printf(_("Its bonus comes only %s"), condition) : NULL;
}
