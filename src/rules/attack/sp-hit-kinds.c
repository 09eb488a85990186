/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-hit-kinds.h"

#include <string.h>

enum {
  MAX_SLASHES = 4,
  MAX_ROLLS = 12,
};

typedef struct {
  const SpBlow *blow;
  SpHitKinds rolls;
  bool grazes;
  bool slashes;
} Sorter;

static void
add_hit(Sorter *self, bool graze, int strikes, int slashes, int roll, double chance)
{
  const int column = MIN(roll, self->blow->last_roll);
  const int alike = self->blow->roll_class[column];
  SpHitKind *kind = self->rolls.kinds;
  const SpHitKind *end = kind + self->rolls.n_kinds;

  if (chance <= 0)
    return;
  while (kind < end && (kind->graze != graze || kind->strikes != strikes ||
                        kind->slashes != slashes || kind->roll_class != alike))
    kind++;
  if (kind == end) {
    *kind = (SpHitKind){graze, strikes, slashes, alike};
    self->rolls.n_kinds++;
  }
  kind->by_roll[column - 1] += chance;
}

static double
slash_chance(const Sorter *self, int margin, int slash)
{
  const int surplus = margin - SP_D20 * slash;

  if (!self->slashes || slash > MAX_SLASHES || surplus <= 0)
    return 0;
  return self->blow->context.trait_rank >= SP_RANK_EXPERT ? 1 : MIN(1.0, (double)surplus / SP_D20);
}

static double
graze_chance(const Sorter *self, int margin)
{
  if (!self->grazes)
    return 0;
  if (self->blow->context.trait_rank >= SP_RANK_EXPERT)
    return margin > -SP_D20;
  return MAX(0, margin + 10) / (double)SP_D20;
}

static void
add_outcome(Sorter *self, int accuracy, int roll, int strikes, double chance)
{
  const int margin = accuracy - roll;

  if (strikes == 0) {
    const double grazing = graze_chance(self, margin);

    add_hit(self, true, 1, 0, roll, chance * grazing);
    self->rolls.miss += chance * (1 - grazing);
    return;
  }
  for (int slashes = 0; chance > 0; slashes++) {
    const double more = slash_chance(self, margin, slashes + 1);

    add_hit(self, false, strikes, slashes, roll, chance * (1 - more));
    chance *= more;
  }
}

static void
sort_single_roll(Sorter *self, int accuracy, double chance)
{
  const int faces = sp_faces_that_hit(accuracy);
  /* Unless the margin matters, the plain rolls only hit or miss. */
  const int last_alone = self->grazes || self->slashes ? SP_D20 : self->blow->last_roll - 1;

  for (int roll = 1; roll <= last_alone; roll++)
    add_outcome(self, accuracy, roll, roll <= faces, chance / SP_D20);
  add_outcome(self, accuracy, SP_D20, 1, chance * MAX(0, faces - last_alone) / SP_D20);
  add_outcome(self, accuracy, SP_D20, 0, chance * (SP_D20 - MAX(faces, last_alone)) / SP_D20);
}

/* A further try succeeds on a 1 however low the accuracy. */
static int
faces_on_try(int accuracy, int try)
{
  return MAX(sp_faces_that_hit(accuracy), try > 0 ? 1 : 0);
}

/* The chance of each number of successes with no roll below @lowest. */
static void
count_successes(int accuracy, int tries, int lowest, double successes[MAX_ROLLS + 1])
{
  memset(successes, 0, sizeof(double) * (MAX_ROLLS + 1));
  successes[0] = 1;
  for (int i = 0; i <= tries; i++) {
    const int faces = faces_on_try(accuracy, i);
    const int hitting = MAX(0, faces - lowest + 1);
    const int missing = SP_D20 - lowest + 1 - hitting;

    for (int k = i + 1; k >= 0; k--)
      successes[k] = (successes[k] * missing + (k > 0 ? successes[k - 1] * hitting : 0)) / SP_D20;
  }
}

static void
sort_several_rolls(Sorter *self, int accuracy, int tries, double chance)
{
  double above[MAX_ROLLS + 1] = {0};

  for (int lowest = SP_D20; lowest >= 1; lowest--) {
    double from_here[MAX_ROLLS + 1];

    count_successes(accuracy, tries, lowest, from_here);
    for (int strikes = 0; strikes <= tries + 1; strikes++)
      add_outcome(self, accuracy, lowest, strikes, chance * (from_here[strikes] - above[strikes]));
    memcpy(above, from_here, sizeof above);
  }
}

static Sorter
sorter_new(SpArena *arena, const SpBlow *blow, int most_kinds)
{
  return (Sorter){
      .blow = blow,
      .rolls = {sp_arena_new(arena, SpHitKind, most_kinds)},
      .grazes = SP_HAS(blow->context.traits, SP_TRAIT_GRAZE),
      .slashes = SP_HAS(blow->context.traits, SP_TRAIT_LONG_SLASH),
  };
}

SpHitKinds
sp_hit_kinds(SpArena *arena, const SpBlow *blow, SpDist accuracy)
{
  const int most_rolls = 1 + blow->extra_strikes + blow->extra_ends;
  const int lengths = SP_HAS(blow->context.traits, SP_TRAIT_LONG_SLASH) ? MAX_SLASHES + 1 : 1;
  Sorter self = sorter_new(arena, blow, blow->n_roll_classes * (1 + most_rolls * lengths));

  g_assert(most_rolls <= MAX_ROLLS);
  self.rolls.miss = blow->sure_miss;
  /* Beyond these bounds accuracy changes nothing. */
  accuracy = sp_dist_clamp(arena, accuracy, -SP_D20,
                           self.slashes ? SP_D20 * (MAX_SLASHES + 2) : SP_D20 + 1);
  for (int i = 0; i < accuracy.length; i++) {
    const double chance = accuracy.p[i] * (1 - blow->sure_miss);

    if (most_rolls == 1) {
      sort_single_roll(&self, accuracy.min + i, chance);
      continue;
    }
    if (!sp_arena_afford(arena, 100.0 * most_rolls * most_rolls * most_rolls))
      break;
    for (int extra = 0; extra <= blow->extra_strikes; extra++)
      sort_several_rolls(&self, accuracy.min + i, extra + blow->extra_ends,
                         chance / (blow->extra_strikes + 1));
  }
  return self.rolls;
}

SpHitKinds
sp_hit_kinds_draw(SpArena *arena, const SpBlow *blow, int accuracy, GRand *rand)
{
  Sorter self = sorter_new(arena, blow, 1);
  const int tries = g_rand_int_range(rand, 0, blow->extra_strikes + 1) + blow->extra_ends;
  int lowest = SP_D20;
  int strikes = 0;
  int slashes = 0;

  for (int i = 0; i <= tries; i++) {
    const int roll = g_rand_int_range(rand, 1, SP_D20 + 1);

    strikes += roll <= faces_on_try(accuracy, i);
    lowest = MIN(lowest, roll);
  }
  while (strikes > 0 && g_rand_double(rand) < slash_chance(&self, accuracy - lowest, slashes + 1))
    slashes++;
  if (g_rand_double(rand) < blow->sure_miss ||
      (strikes == 0 && g_rand_double(rand) >= graze_chance(&self, accuracy - lowest)))
    self.rolls.miss = 1;
  else
    add_hit(&self, strikes == 0, MAX(1, strikes), slashes, lowest, 1);
  return self.rolls;
}
