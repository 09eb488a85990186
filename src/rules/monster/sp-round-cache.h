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

/* The least mean damage of @round, one of the cache's own, to you with @protection or with up to
 * @span fewer points of armor. */
double sp_round_cache_least_damage(SpRoundCache *self, SpRound *round, const SpCharacter *character,
                                   const SpProtection *protection, int span);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpRoundCache, sp_round_cache_free)
