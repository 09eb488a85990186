/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-duel.h"

/* What a player is told about duels. All text is translated and plain. */

/* How near the duel that is shown comes to real play against a target. */
typedef enum {
  /* A plain fighter. */
  SP_DUEL_TRUST_CLOSE,
  /* It has gear or ways of its own, or special attacks that are counted from a table. */
  SP_DUEL_TRUST_ROUGH,
  /* It shoots, breathes or summons, so real play is worse. */
  SP_DUEL_TRUST_BEST_CASE,
} SpDuelTrust;

/* One sentence: "Djem So is your best form here: you win 94 fights in 100." */
char *sp_duels_verdict(const SpDuels *duels);

/* One sentence on one form: "You win 94 fights in 100, in about 8 turns, and lose 61 of your 178
 * hit points." */
char *sp_duel_describe(const SpDuel *duel);

/* One sentence on the number of fights and the error that it leaves. */
char *sp_duel_describe_sampling(const SpDuel *duel);

/* How far to trust duels against the build's target. */
SpDuelTrust sp_duel_trust(const SpBuild *build);

/* A few words to stand beside the figure: "A best case". */
const char *sp_duel_trust_name(SpDuelTrust trust);

/* Whole sentences that say why, the weightiest first. There is always one. */
GStrv sp_duel_trust_notes(const SpBuild *build);
