/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "optimize/outfit/sp-optimizer-options.h"

/* One thing that a slot can hold. A weapon is a candidate once for each state that it can be in. */
typedef struct {
  SpItem item;
  /* The same for candidates that are one object, in any slot; and whether there are two of it. 0
   * for no item, and for what is locked. */
  guint object;
  bool has_twin;
} SpCandidate;

/* All that the optimizer may choose from, and what a choice must keep to. */
typedef struct {
  const SpOptimizerOptions *options;
  const SpBuild *present;
  /* The build with only its locked slots filled. */
  SpBuild bare;
  SpHero hero;
  /* Of SpCandidate. The first is what the bare build has there. */
  GArray *slots[SP_N_SLOTS];
  /* The rules that each slot breaks whatever is chosen, and the heaviest load to accept. */
  int faults[SP_N_SLOTS];
  SpEncumbrance most_encumbrance;
  /* The form that must be in effect, or SP_FORM_NONE. */
  SpForm required_form;
} SpCandidates;

/* An outfit, as each slot's place among its candidates. All zeroes is the bare build in Shii-Cho.
 */
typedef struct {
  guint16 places[SP_N_SLOTS];
  SpForm form;
} SpChoice;

/* It borrows @file and @options. */
SpCandidates *sp_candidates_new(const SpBuildFile *file, const SpOptimizerOptions *options);
void sp_candidates_free(SpCandidates *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpCandidates, sp_candidates_free)

/* The item at a place, which lives as long as @self. */
static inline const SpItem *
sp_candidates_item(const SpCandidates *self, SpSlot slot, guint place)
{
  return &g_array_index(self->slots[slot], SpCandidate, place).item;
}

/* Whether there are objects enough for what @choice has in the two hands and on the two fingers. */
bool sp_candidates_supply(const SpCandidates *self, const SpChoice *choice);

/* Makes the build of @choice. */
void sp_candidates_dress(const SpCandidates *self, const SpChoice *choice, SpBuild *build);

/* The place of @item among a slot's candidates, or -1. */
int sp_candidates_find(const SpCandidates *self, SpSlot slot, const SpItem *item);

/* As much of the present outfit as the candidates have. */
SpChoice sp_candidates_present(const SpCandidates *self);

/* Whether the items of the hero's build break no rule that could be kept. */
bool sp_candidates_allow(const SpCandidates *self, const SpHero *hero);

/* How many of the properties that are asked for the hero lacks. */
int sp_candidates_count_lacking(const SpCandidates *self, const SpHero *hero);

/* How far the hero in @form is from every requirement, in properties, steps of load and points of
 * AC; 0 if it meets them all. */
int sp_candidates_shortfall(const SpCandidates *self, const SpHero *hero, SpForm form);

/* The forms that are worth selecting with what the hero holds. */
SpFormSet sp_candidates_forms(const SpCandidates *self, const SpHero *hero);

/* The properties that some item for @slot confers. */
SpPropertySet sp_candidates_properties(const SpCandidates *self, SpSlot slot);
