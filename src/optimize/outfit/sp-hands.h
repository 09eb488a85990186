/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-suit-graph.h"

/* One choice of what the two hands hold, and what a search for its suit must see. It points into
 * itself, so it must not be copied. */
typedef struct {
  SpChoice choice;
  SpBuild build;
  SpHero hero;
  SpFormSet forms;
  bool shield_is_allowed;
  bool counters_vary;
  /* The lightest load of any suit. */
  SpEncumbrance encumbrance;
  /* For the goal's own figure, for that and the figure that breaks ties, and for blows alone. */
  SpLens goal_lens;
  SpLens whole_lens;
  SpLens blows_lens;
} SpHands;

/* How many pairs of candidates there are, be they legal or not. */
guint sp_hands_count(const SpCandidates *candidates);

/* Takes up one of them, those with an empty off hand first. @loads is the graph through the lens of
 * load, or NULL if no pack is stated. False if the pair cannot be held. */
bool sp_hands_init(SpHands *self, const SpShares *shares, const SpSuitGraph *loads, guint number);

/* Whether the suits of @rack can be worn with these hands. */
bool sp_hands_allow(const SpHands *self, const SpCandidates *candidates, const SpRack *rack);
