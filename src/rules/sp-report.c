/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-report.h"

#include "rules/attack/sp-offence.h"
#include "rules/character/sp-legality.h"
#include "rules/explain/sp-not-modelled.h"
#include "rules/fight/sp-solver.h"
#include "rules/monster/sp-monster-attacks.h"

static void
fill_figures(SpFigures *figures, const SpHero *hero, const SpFormStatus *status,
             const SpOffence *offence, const SpProtection *protection, const SpThreat *threat)
{
  const SpBuild *build = hero->build;
  const SpDefence defence = sp_defence(build, protection, threat, NULL);
  const double counters =
      sp_defence_counter_rolls(&defence, status->active) * offence->counter_chance;

  *figures = (SpFigures){
      .active = status->active,
      .values =
          {
              [SP_FIGURE_TO_HIT] = offence->to_hit,
              [SP_FIGURE_HIT_CHANCE] = offence->hit_chance,
              [SP_FIGURE_DAMAGE_PER_HIT] = offence->damage_per_hit,
              [SP_FIGURE_DAMAGE_PER_ATTACK] = offence->damage_per_attack,
              [SP_FIGURE_DAMAGE_SD] = offence->damage_sd,
              [SP_FIGURE_STAGGER_CHANCE] = offence->stagger_chance,
              [SP_FIGURE_AC] = sp_protection_ac(protection),
              [SP_FIGURE_ENEMY_HIT_CHANCE] = defence.enemy_hit_chance,
              [SP_FIGURE_COUNTER_CHANCE] = offence->counter_chance,
              [SP_FIGURE_COUNTER_TO_HIT] = offence->counter_to_hit,
              [SP_FIGURE_PROJECTILE_BURN_CHANCE] = sp_form_burn_chance(hero, status),
              [SP_FIGURE_SPEED] = offence->speed,
              [SP_FIGURE_DAMAGE_PER_TURN] =
                  offence->damage_per_turn + counters * offence->counter_damage,
              [SP_FIGURE_DAMAGE_TAKEN_PER_TURN] = defence.damage_taken_per_turn,
          },
  };
  sp_protection_dr(&build->character, protection, protection->listed_dr, figures->dr);
  figures->approximate = sp_defence_approximate(build->target.monster);
}

/* The first form that attacks just as @form does. Forms that give way to the same stance do, and
 * so do all where there is no saber. */
static SpForm
first_alike(const SpHero *hero, const SpFormStatus statuses[SP_N_FORMS], SpForm form)
{
  const SpItem *gear = hero->build->gear;
  SpForm first = 0;

  if (sp_item_has_tag(&gear[SP_SLOT_WEAPON], SP_TAG_LIGHTSABER) ||
      sp_item_has_tag(&gear[SP_SLOT_OFFHAND], SP_TAG_LIGHTSABER))
    while (statuses[first].stance != statuses[form].stance)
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
  SpThreat threat;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    statuses[form] = sp_form_status(hero, form);

    const SpFormStatus *status = &statuses[form];
    const SpForm alike = first_alike(hero, statuses, form);
    const SpProtection protection = sp_protection(hero, status, NULL);

    if (form == 0)
      threat = sp_threat(hero->build, &protection);
    if (alike == form) {
      g_auto(SpArena) arena;
      SpDist damage;

      sp_arena_init(&arena);
      offences[form] = sp_offence(&arena, hero, status, 0, &damage);
      if (report)
        report->damage[form] = sp_dist_copy(&report->arena, damage);
      if (report && report->options.fights)
        fights[form] = sp_fight_length(hero, status, cancellable);
    } else if (report) {
      report->damage[form] = report->damage[alike];
    }

    fill_figures(&figures[form], hero, status, &offences[alike], &protection, &threat);
    figures[form].values[SP_FIGURE_ATTACKS_TO_KILL] = fights[alike].mean;
    figures[form].approximate |= fights[alike].approximate ? SP_BIT(SP_FIGURE_ATTACKS_TO_KILL) : 0;
  }
}

static void
clear_report(gpointer data)
{
  SpReport *self = data;

  g_strfreev(self->problems);
  g_strfreev(self->not_modelled);
  sp_arena_clear(&self->arena);
}

void
sp_rules_means(const SpBuild *build, SpRuleSet rules, SpForm form, SpFigures *figures)
{
  g_auto(SpArena) arena;
  SpHero hero;

  sp_arena_init(&arena);
  sp_hero_init(&hero, build, rules);

  const SpFormStatus status = sp_form_status(&hero, form);
  const SpOffence offence = sp_offence(&arena, &hero, &status, 0, NULL);
  const SpProtection protection = sp_protection(&hero, &status, NULL);
  const SpThreat threat = sp_threat(build, &protection);

  fill_figures(figures, &hero, &status, &offence, &protection, &threat);
}

void
sp_rules_means_all(const SpBuild *build, SpRuleSet rules, SpFigures figures[SP_N_FORMS])
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  work_out_forms(&hero, figures, NULL, NULL);
}

SpReport *
sp_report_new(const SpBuild *build, SpReportOptions options, GCancellable *cancellable)
{
  g_autoptr(SpReport) self = g_atomic_rc_box_new0(SpReport);
  SpHero hero;

  sp_arena_init(&self->arena);
  self->options = options;
  sp_hero_init(&hero, build, options.rules);
  self->problems = sp_legality_problems(&hero);

  self->build = *build;
  sp_rules_train_forms(&self->build, options.rules, options.forms_at);
  sp_hero_init(&hero, &self->build, options.rules);
  self->not_modelled = sp_not_modelled(&hero);
  work_out_forms(&hero, self->forms, self, cancellable);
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
