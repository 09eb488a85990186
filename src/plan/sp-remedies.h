/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* What to wear against one foe: the single item that helps most in the duel. Every candidate is
 * judged by the means, and the best few by duels, so it is the best found and not the best there
 * is. */

typedef struct {
  double win_chance;
  double hp_lost;
  /* The share of the foes' hit points that you take before the end. */
  double progress;
} SpFightResult;

typedef struct {
  /* No item if none helps enough to speak of. */
  SpItem item;
  SpSlot slot;
  bool owned;
  /* The hazard that it is worn to stop; or SP_HAZARD_NONE if it is for the duel, whose results
   * follow. */
  SpHazard stops;
  SpFightResult before;
  SpFightResult after;
} SpRemedy;

typedef enum {
  /* From the stash. */
  SP_REMEDY_OWNED,
  /* It stops the worst deadly hazard, even where the duel hardly counts that, as with a drained
   * level. */
  SP_REMEDY_WARD,
  /* An ordinary +0 item that does clearly better than any of your own. */
  SP_REMEDY_FOUND,
} SpRemedyKind;
#define SP_N_REMEDY_KINDS (SP_REMEDY_FOUND + 1)

typedef struct {
  SpRemedy items[SP_N_REMEDY_KINDS];
} SpRemedies;

/* For the build's target and selected form, whose duel is @before. The results are of as many
 * fights as that. @stash is of SpItem, and may be NULL. If cancelled, the result means nothing. */
SpRemedies sp_remedies_find(const SpBuild *build, SpRuleSet rules, const GArray *stash,
                            const SpDuel *before, GCancellable *cancellable);

/* Translated sentences: "Wear your cloak of magic resistance: you win 74 fights in 100, not 41." */
char *sp_remedy_describe(const SpRemedy *self, const SpBuild *build, SpRuleSet rules);

/* The means of a duel. */
static inline SpFightResult
sp_fight_result_of(const SpDuel *duel)
{
  return (SpFightResult){duel->win_chance.mean, duel->hp_lost.mean, duel->progress.mean};
}
