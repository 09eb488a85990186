/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-report.h"

#include "rules/character/sp-legality.h"
#include "rules/explain/sp-not-modelled.h"
#include "rules/explain/sp-shooting-problems.h"
#include "rules/fight/sp-exchange.h"
#include "rules/fight/sp-solver.h"
#include "rules/ranged/sp-shooting.h"

enum {
  /* The fight of a fire command may take this share of the work of all the forms'. */
  SHOOTING_SHARE = 4,
};

/* The first form that attacks just as @form does. */
static SpForm
first_alike(const SpHero *hero, const SpFormStatus statuses[SP_N_FORMS], SpForm form)
{
  SpForm first = 0;

  while (!sp_forms_attack_alike(hero, &statuses[first], &statuses[form]))
    first++;
  return first;
}

/* @report, which may be NULL, gets the distributions and the fights. */
static void
work_out_forms(const SpHero *hero, SpFigures figures[SP_N_FORMS], SpReport *report,
               GCancellable *cancellable)
{
  SpFormStatus statuses[SP_N_FORMS];
  SpOffence offences[SP_N_FORMS];
  SpFightLength fights[SP_N_FORMS] = {0};
  g_auto(SpArena) shared;
  SpIncoming incoming = {&shared, hero};
  int n_unlike = 0;

  sp_arena_init(&shared);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    statuses[form] = sp_form_status(hero, form);
    n_unlike += first_alike(hero, statuses, form) == form;
  }
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const SpFormStatus *status = &statuses[form];
    const SpForm alike = first_alike(hero, statuses, form);
    const SpProtection protection = sp_protection(hero, status, NULL);

    if (alike == form) {
      g_auto(SpArena) arena;
      SpDist damage;

      sp_arena_init(&arena);
      offences[form] = sp_offence(&arena, hero, status, 0, &damage);
      if (report)
        report->damage[form] = sp_dist_copy(&report->arena, damage);
      if (report && report->options.fights)
        fights[form] = sp_fight_length(hero, status, n_unlike, cancellable);
    } else if (report) {
      report->damage[form] = report->damage[alike];
    }

    sp_exchange_figures(&figures[form], hero, status, &offences[alike], &protection, &incoming);
    figures[form].values[SP_FIGURE_ATTACKS_TO_KILL] = fights[alike].mean;
    figures[form].approximate |= fights[alike].approximate ? SP_BIT(SP_FIGURE_ATTACKS_TO_KILL) : 0;
  }
}

static void
work_out_shooting(SpReport *self, GCancellable *cancellable)
{
  SpShooter shooter;
  const SpHero *hero = &shooter.hero;

  sp_shooter_init(&shooter, &self->build, self->options.rules);
  self->shooting = sp_shooting_means(hero);
  if (!self->shooting.fires)
    return;

  const SpFormStatus status = sp_form_status(hero, self->build.form);
  const SpOccasion occasion = {shooter.build.situation};
  const SpSequence sequence = sp_command_sequence(&self->arena, hero, &status, &occasion);
  const SpEffort effort = self->options.fights ? SP_EFFORT_THOROUGH : SP_EFFORT_QUICK;

  self->shooting_damage = sp_tally(&self->arena, &sequence, sequence.length, effort).loss;
  sp_shooting_add_approach(&self->shooting, hero, NULL);
  if (self->options.fights) {
    const SpFightLength fight = sp_fight_length(hero, &status, SHOOTING_SHARE, cancellable);

    sp_shooting_add_fight(&self->shooting, fight.mean, fight.approximate);
  }
}

static GStrv
list_problems(const SpHero *hero, guint *n_melee)
{
  g_auto(GStrv) faults = sp_legality_problems(hero);
  SpSentences *problems = sp_sentences_new();

  for (GStrv fault = faults; *fault; fault++)
    sp_sentences_add(problems, "%s", *fault);
  sp_shooting_check_hands(problems, hero->build);
  *n_melee = problems->len;
  sp_shooting_add_problems(problems, hero->build, hero->rules);
  return sp_sentences_end(problems);
}

static void
clear_report(gpointer data)
{
  SpReport *self = data;

  g_strfreev(self->problems);
  g_strfreev(self->warnings);
  g_strfreev(self->not_modelled);
  g_array_unref(self->omissions);
  g_free(self->duels);
  sp_arena_clear(&self->arena);
}

void
sp_rules_means(const SpBuild *build, SpRuleSet rules, SpForm form, SpFigures *figures)
{
  SpHero hero;

  g_return_if_fail(build != NULL && figures != NULL && form >= 0 && form < SP_N_FORMS);

  sp_hero_init(&hero, build, rules);
  sp_hero_means(&hero, form, figures);
}

void
sp_rules_means_all(const SpBuild *build, SpRuleSet rules, SpFigures figures[SP_N_FORMS])
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  work_out_forms(&hero, figures, NULL, NULL);
}

void
sp_rules_body(const SpBuild *build, SpRuleSet rules, SpBody *body)
{
  SpHero hero;

  g_return_if_fail(build != NULL && body != NULL);

  sp_hero_init(&hero, build, rules);
  sp_body_init(body, &hero);
}

SpBodyChange
sp_rules_body_change(const SpBuild *before, const SpBuild *after, SpRuleSet rules)
{
  SpBody bodies[2];

  sp_rules_body(before, rules, &bodies[0]);
  sp_rules_body(after, rules, &bodies[1]);
  return sp_body_change(&bodies[0], &bodies[1]);
}

SpShooting
sp_rules_shooting(const SpBuild *build, SpRuleSet rules)
{
  SpShooter shooter;

  g_return_val_if_fail(build != NULL, (SpShooting){0});

  if (!sp_build_has_ranged(build))
    return (SpShooting){0};
  sp_shooter_init(&shooter, build, rules);
  return sp_shooting_means(&shooter.hero);
}

double
sp_rules_shooting_worth(const SpBuild *build, SpRuleSet rules)
{
  const SpShooting shooting = sp_rules_shooting(build, rules);

  return sp_shooting_worth(&shooting, sp_target_hp(&build->target));
}

void
sp_figures_add_duels(SpFigures figures[SP_N_FORMS], const SpDuels *duels)
{
  g_return_if_fail(figures != NULL && duels != NULL);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const SpDuel *duel = &duels->shown[form];

    if (duel->fights == 0)
      continue;
    figures[form].values[SP_FIGURE_WIN_CHANCE] = duel->win_chance.mean;
    figures[form].values[SP_FIGURE_DUEL_TURNS] = duel->turns.mean;
    figures[form].values[SP_FIGURE_HP_LOST] = duel->hp_lost.mean;
    figures[form].approximate |= SP_FIGURES_OF_DUEL;
  }
}

SpReport *
sp_report_new(const SpBuild *build, SpReportOptions options, GCancellable *cancellable)
{
  g_autoptr(SpReport) self = g_atomic_rc_box_new0(SpReport);
  SpHero hero;

  sp_arena_init(&self->arena);
  self->options = options;
  sp_hero_init(&hero, build, options.rules);
  self->problems = list_problems(&hero, &self->n_melee_problems);

  self->build = *build;
  sp_rules_train_forms(&self->build, options.rules, options.forms_at);
  sp_hero_init(&hero, &self->build, options.rules);
  hero.effort = options.fights ? SP_EFFORT_THOROUGH : SP_EFFORT_QUICK;
  sp_body_init(&self->hero, &hero);
  self->omissions = sp_hero_omissions(&hero);
  self->not_modelled = sp_omissions_list(self->omissions);
  self->warnings = sp_shooting_warnings(&hero);
  work_out_forms(&hero, self->forms, self, cancellable);
  if (sp_build_has_ranged(build))
    work_out_shooting(self, cancellable);
  if (options.duel_fights > 0)
    self->duels = sp_duels_new(
        &self->build, options.rules,
        (SpDuelOptions){options.duel_fights, .also_plain = options.both_duels}, cancellable);
  if (self->duels)
    sp_figures_add_duels(self->forms, self->duels);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}

SpReport *
sp_report_ref(SpReport *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
sp_report_unref(SpReport *self)
{
  g_atomic_rc_box_release_full(self, clear_report);
}

bool
sp_report_has_shot_figure(const SpReport *self, SpShotFigure figure)
{
  return self->shooting.fires && sp_shooting_has(&self->shooting, figure) &&
         (self->options.fights || !SP_HAS(SP_SHOT_FIGURES_OF_FIGHT, figure));
}

GArray *
sp_rules_kill_curve(const SpBuild *build, SpRuleSet rules, SpForm form, int max_attacks,
                    bool *approximate, GCancellable *cancellable)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);

  const SpFormStatus status = sp_form_status(&hero, form);
  g_autoptr(GArray) curve = sp_fight_curve(&hero, &status, max_attacks, approximate, cancellable);

  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&curve);
}
