/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-round.h"

/* What the mean loss to a monster's round, and the counters that it allows, can depend on, beside
 * your AC and DR. It is found from the same data as they are. */
typedef struct {
  SpGuards guards;
  bool cancellation;
  /* A hit can end the round or soften the next attack, so a better AC can cost hit points. */
  bool hits_can_help;
} SpRoundReads;

/* What the monster's round reads, whatever it holds. */
SpRoundReads sp_round_reads(const SpMonster *monster);

/* The words that any of its attacks reads, for damage or for a hazard. */
SpGuards sp_monster_reads(const SpMonster *monster);

/* Rounds for many outfits of one build, which share one where they are alike in all that it reads.
 */
typedef struct SpRoundCache SpRoundCache;

/* An empty cache, for one thread. */
SpRoundCache *sp_round_cache_new(const SpMonster *monster);
void sp_round_cache_free(SpRoundCache *self);

/* A round that has the same means as the hero's. It lives as long as the cache. */
SpRound *sp_round_cache_get(SpRoundCache *self, const SpHero *hero, const SpFormStatus *status,
                            const SpProtection *protection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpRoundCache, sp_round_cache_free)
