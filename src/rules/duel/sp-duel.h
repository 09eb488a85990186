/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/duel/sp-duel-result.h"
#include "rules/sp-rule-set.h"

#include <gio/gio.h>

/* A duel is a whole fight in which both sides strike, played many times. Each fight has a seed of
 * its own, so a build gives the same answer every time and on any number of cores. */

enum {
  /* For the figures of a report: a chance to win is then good to about one point in 100. */
  SP_DUEL_FIGHTS = 10000,
  /* For a first estimate, or one of many cells: good to about five points. */
  SP_DUEL_QUICK_FIGHTS = 400,
};

typedef struct {
  int fights;
  /* The forms to play; 0 for all. */
  SpFormSet forms;
  /* Also plays the duel without special attacks, against a target that has some. */
  bool also_plain;
  /* Keeps to the calling thread, for a caller that spreads its own work over the cores. */
  bool one_thread;
} SpDuelOptions;

/* The duels of a build in each form, as if it were the one selected. */
typedef struct {
  /* The duel to show and to judge by: with the target's special attacks, where it has any. */
  SpDuel shown[SP_N_FORMS];
  /* Without them. It is the same where the target has none, and else needs also_plain. */
  SpDuel plain[SP_N_FORMS];
  /* The forms that are in effect once selected: trained, not blocked, and with a lit saber. */
  SpFormSet usable;
} SpDuels;

/* Plays the forms side by side on all cores; forms that fight alike share one result. Time and
 * memory are bounded for every build. NULL only if cancelled. Free it with g_free(). */
SpDuels *sp_duels_new(const SpBuild *build, SpRuleSet rules, SpDuelOptions options,
                      GCancellable *cancellable);

/* The duel to show for one form, on this thread: just what sp_duels_new() gives for as many fights.
 * False only if cancelled. */
bool sp_duel_play(const SpBuild *build, SpRuleSet rules, SpForm form, int fights,
                  GCancellable *cancellable, SpDuel *duel);

/* Positive if @self is better than @other and negative if it is worse: by the chance to win, then
 * the hit points lost, then the progress made. 0 if sampling cannot tell them apart. */
int sp_duel_compare(const SpDuel *self, const SpDuel *other);

/* The usable forms that were played, best first. With none usable it has one form, which stands for
 * fighting with no form. */
typedef struct {
  SpForm forms[SP_N_FORMS];
  int length;
  /* By form: 1 for the best, and 0 for one that is not ranked. Forms that tie share a place. */
  int place[SP_N_FORMS];
} SpDuelRanking;

/* Ranks the forms by the duels that are shown. */
SpDuelRanking sp_duels_rank(const SpDuels *self);
