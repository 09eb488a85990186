/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/character/sp-body.h"
#include "rules/duel/sp-duel.h"
#include "rules/sp-omissions.h"
#include "rules/sp-rule-set.h"
#include "rules/sp-rules-enum-types.h"
#include "rules/sp-shot-figures.h"

#include <gio/gio.h>

/* The rules are pure functions of a build, safe on any thread. They come in three tiers: means for
 * rankings and sweeps, a report with distributions, and a report with whole fights. */

/* Every figure but those of fights, as if @form were selected. Takes microseconds. */
void sp_rules_means(const SpBuild *build, SpRuleSet rules, SpForm form, SpFigures *figures);

/* The same for all eight forms, sharing the work. */
void sp_rules_means_all(const SpBuild *build, SpRuleSet rules, SpFigures figures[SP_N_FORMS]);

/* What is the same in every form: properties, hit points, load and spells. As cheap as means. */
void sp_rules_body(const SpBuild *build, SpRuleSet rules, SpBody *body);

/* What going from one build to another does to that. */
SpBodyChange sp_rules_body_change(const SpBuild *before, const SpBuild *after, SpRuleSet rules);

/* The means of a fire command with the build's ranged set-up, in its selected form. Takes
 * microseconds. */
SpShooting sp_rules_shooting(const SpBuild *build, SpRuleSet rules);

/* sp_shooting_worth() of that, against the build's target. */
double sp_rules_shooting_worth(const SpBuild *build, SpRuleSet rules);

/* Fills in the figures of the duel, for each form that @duels has played. */
void sp_figures_add_duels(SpFigures figures[SP_N_FORMS], const SpDuels *duels);

typedef struct {
  SpRuleSet rules;
  /* Takes the forms and the saber's skill as trained to this; or SP_RANK_UNSTATED. */
  SpRank forms_at;
  /* Works out attacks to kill, and works longer before it samples a figure. That takes up to a
   * second. */
  bool fights;
  /* Plays each form's duel this many times, such as SP_DUEL_FIGHTS; 0 for no duels. */
  int duel_fights;
  /* Against a target with special attacks, also plays the duel without them. */
  bool both_duels;
} SpReportOptions;

typedef struct {
  SpReportOptions options;
  /* The build that the figures are for, with options.forms_at applied. */
  SpBuild build;
  SpBody hero;
  SpFigures forms[SP_N_FORMS];
  /* The hit points lost to one attack command. */
  SpDist damage[SP_N_FORMS];
  /* A fire command in the selected form, and the hit points lost to it. */
  SpShooting shooting;
  SpDist shooting_damage;
  /* Translated sentences. The problems are those of the build as it was given. */
  GStrv problems;
  /* The problems after the first so many are only about the ranged set-up. */
  guint n_melee_problems;
  /* What your own shots would do to you. */
  GStrv warnings;
  GStrv not_modelled;
  /* What is not modelled, with the figures that each omission can move. */
  SpOmissions *omissions;
  /* NULL unless the options ask for duels. */
  SpDuels *duels;
  /* Holds the distributions. */
  SpArena arena;
} SpReport;

/* NULL only if cancelled. A report never changes, and its references may be on any thread. */
SpReport *sp_report_new(const SpBuild *build, SpReportOptions options, GCancellable *cancellable);
SpReport *sp_report_ref(SpReport *self);
void sp_report_unref(SpReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpReport, sp_report_unref)

/* Whether the report has worked out a figure of shooting, and that says anything about what the
 * build shoots. */
bool sp_report_has_shot_figure(const SpReport *self, SpShotFigure figure);

/* The chance that the target is dead after 1, 2, ... attack commands, until that is all but certain
 * or @max_attacks is reached: an array of double. NULL only if cancelled. */
GArray *sp_rules_kill_curve(const SpBuild *build, SpRuleSet rules, SpForm form, int max_attacks,
                            bool *approximate, GCancellable *cancellable);
