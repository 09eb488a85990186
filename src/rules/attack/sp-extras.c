/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-extras.h"

static bool
shares_equal(SpShare share, SpShare other)
{
  return share.over == other.over && share.under == other.under &&
         share.at_least_one == other.at_least_one && share.rounds_up == other.rounds_up;
}

static void
add_extra(SpExtra *self, SpArena *arena, const SpExtra *other)
{
  self->dice = sp_dist_add(arena, self->dice, other->dice);
  for (int i = 0; i < other->n_shares; i++)
    sp_extra_add_share(self, other->shares[i].share, other->shares[i].times);
}

static bool
is_nothing(SpDist dist)
{
  return dist.length == 1 && dist.min == 0;
}

/* Ways that differ in only one sum of dice need not be told apart, and become one. */
static SpOnHits
blend(SpArena *arena, SpOnHits ways)
{
  bool has_apart = false;
  bool has_unreducible = false;

  for (int i = 0; i < ways.length; i++) {
    const SpOnHit *way = &ways.items[i];

    if (way->reducible.n_shares + way->unreducible.n_shares > 0 ||
        !is_nothing(way->reducible.dice) || way->harmless || way->pointed)
      return ways;
    has_apart |= !is_nothing(way->apart);
    has_unreducible |= !is_nothing(way->unreducible.dice);
  }
  if (has_apart && has_unreducible)
    return ways;

  SpOnHit *one = sp_arena_new(arena, SpOnHit, 1);
  SpDist mixture = {0};

  for (int i = 0; i < ways.length; i++)
    mixture = sp_dist_accumulate(arena, mixture,
                                 has_apart ? ways.items[i].apart : ways.items[i].unreducible.dice,
                                 ways.items[i].chance);
  *one = sp_on_hit_nothing();
  *(has_apart ? &one->apart : &one->unreducible.dice) = mixture;
  return (SpOnHits){one, 1};
}

SpOnHit
sp_on_hit_nothing(void)
{
  return (SpOnHit){1, {sp_dist_constant(0)}, {sp_dist_constant(0)}, sp_dist_constant(0)};
}

void
sp_extra_add_share(SpExtra *self, SpShare share, int times)
{
  int i = 0;

  if (share.under == 0 || times == 0)
    return;
  while (i < self->n_shares && !shares_equal(self->shares[i].share, share))
    i++;
  g_assert(i < SP_MAX_BASE_SHARES);
  self->n_shares = MAX(self->n_shares, i + 1);
  self->shares[i].share = share;
  self->shares[i].times += times;
}

void
sp_extra_add_roll(SpExtra *self, SpArena *arena, SpDice dice, int times)
{
  self->dice = times == 1 ? sp_dist_add_dice(arena, self->dice, dice)
                          : sp_dist_add(arena, self->dice,
                                        sp_dist_multiply(arena, sp_dist_dice(arena, dice), times));
}

int
sp_extra_of_base(const SpExtra *self, int base)
{
  int sum = 0;

  for (int i = 0; i < self->n_shares; i++)
    sum += self->shares[i].times * sp_share_of(self->shares[i].share, base);
  return sum;
}

SpOnHits
sp_on_hits_join(SpArena *arena, SpOnHits self, SpOnHits other)
{
  other = other.length > 1 ? blend(arena, other) : other;

  SpOnHits both = {other.length > 1 ? sp_arena_new(arena, SpOnHit, self.length * other.length)
                                    : self.items};

  for (int i = 0; i < self.length; i++) {
    for (int j = 0; j < other.length; j++) {
      const SpOnHit *added = &other.items[j];
      SpOnHit way = self.items[i];

      way.chance *= added->chance;
      add_extra(&way.reducible, arena, &added->reducible);
      add_extra(&way.unreducible, arena, &added->unreducible);
      way.apart = sp_dist_add(arena, way.apart, added->apart);
      way.pointed |= added->pointed;
      way.harmless |= added->harmless;
      both.items[both.length++] = way;
    }
  }
  return both;
}
