/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"

/* What the target does to the reducible damage of a strike. All zeroes leaves it to DR. */
typedef struct {
  bool serrated;
  bool untouched;
  bool shrugged_off;
  /* A soft weapon on thick skin has its damage divided by this; 0 if that is not so. */
  int soft_divisor;
  bool resisted;
  bool weakness;
  bool halved;
  /* What a power makes of the rest, or no share. */
  SpShare last_share;
} SpReduction;

/* What the target's body makes of this kind of blow. */
SpReduction sp_reduction(const SpBlowContext *context);

/* The DR that a strike meets. It is penetrated by multiples of @skill_damage if @first_strike. */
SpDist sp_reduction_dr(SpArena *arena, const SpBlowContext *context, bool cancelled,
                       bool first_strike, int skill_damage);

/* Whether cancelling would lower the DR. */
bool sp_reduction_has_aura(const SpBlowContext *context);

/* The loss to @damage, after @dr. A @pointed blow passes resistance to its damage types. */
SpDist sp_reduction_apply(SpArena *arena, const SpReduction *self, SpDist damage, SpDist dr,
                          bool pointed);

/* Whether serration or a power raises the unreducible extras too, and what they then come to. */
bool sp_reduction_scales_extras(const SpReduction *self);
SpDist sp_reduction_scale_extras(SpArena *arena, const SpReduction *self, SpDist extras);
