/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-round.h"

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
