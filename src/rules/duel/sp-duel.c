/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-duel.h"

#include "base/sp-parallel.h"
#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-form-status.h"
#include "rules/duel/sp-duel-play.h"

enum {
  MAX_JOBS = 2 * SP_N_FORMS,
  /* Each thread has tables of its own, so this also bounds the memory. */
  MAX_THREADS = SP_N_FORMS,
};

/* The duels to play. */
typedef struct {
  const SpBuild *build;
  SpRuleSet rules;
  int fights;
  GCancellable *cancellable;
  struct {
    SpForm form;
    bool with_specials;
    SpDuel *duel;
  } jobs[MAX_JOBS];
  int n_jobs;
} Work;

static bool
has_specials(const SpBuild *build)
{
  return sp_monster_special_attacks(build->target.monster) != NULL;
}

static void
add_job(Work *work, SpForm form, bool with_specials, SpDuel *duel)
{
  work->jobs[work->n_jobs].form = form;
  work->jobs[work->n_jobs].with_specials = with_specials;
  work->jobs[work->n_jobs++].duel = duel;
}

static bool
play_job(guint job, gpointer data)
{
  const Work *work = data;

  if (g_cancellable_is_cancelled(work->cancellable))
    return false;
  sp_duel_play_fights(work->build, work->rules, work->jobs[job].form, work->jobs[job].with_specials,
                      work->fights, work->cancellable, work->jobs[job].duel);
  return true;
}

static bool
fight_alike(const SpHero *hero, const SpFormStatus *status, const SpFormStatus *other)
{
  return status->stance == other->stance ||
         (sp_forms_attack_alike(hero, status, other) &&
          !sp_form_protects_without_saber(hero, status->stance) &&
          !sp_form_protects_without_saber(hero, other->stance));
}

SpDuels *
sp_duels_new(const SpBuild *build, SpRuleSet rules, SpDuelOptions options,
             GCancellable *cancellable)
{
  g_return_val_if_fail(build != NULL && options.fights > 0, NULL);

  const SpFormSet wanted = options.forms ? options.forms : SP_BIT(SP_N_FORMS) - 1;
  const bool with_specials = has_specials(build);
  g_autofree SpDuels *self = g_new0(SpDuels, 1);
  Work work = {build, rules, options.fights, cancellable};
  SpFormStatus statuses[SP_N_FORMS];
  SpForm played_as[SP_N_FORMS];
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    statuses[form] = sp_form_status(&hero, form);
    self->usable |= SP_BIT_IF(statuses[form].active == form, form);
    played_as[form] = 0;
    while (played_as[form] < form &&
           !(SP_HAS(wanted, played_as[form]) &&
             fight_alike(&hero, &statuses[played_as[form]], &statuses[form])))
      played_as[form]++;
    if (!SP_HAS(wanted, form) || played_as[form] != form)
      continue;
    add_job(&work, form, with_specials, &self->shown[form]);
    if (with_specials && options.also_plain)
      add_job(&work, form, false, &self->plain[form]);
  }

  sp_parallel_for(work.n_jobs, options.one_thread ? 1 : MAX_THREADS, play_job, &work);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (!SP_HAS(wanted, form))
      continue;
    self->shown[form] = self->shown[played_as[form]];
    self->plain[form] = with_specials ? self->plain[played_as[form]] : self->shown[form];
  }
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}

bool
sp_duel_play(const SpBuild *build, SpRuleSet rules, SpForm form, int fights,
             GCancellable *cancellable, SpDuel *duel)
{
  g_return_val_if_fail(build != NULL && form >= 0 && form < SP_N_FORMS, false);
  g_return_val_if_fail(fights > 0 && duel != NULL, false);

  sp_duel_play_fights(build, rules, form, has_specials(build), fights, cancellable, duel);
  return !g_cancellable_is_cancelled(cancellable);
}
