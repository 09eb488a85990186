/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-round-cache.h"

#include "rules/character/sp-armor.h"
#include "rules/character/sp-form-effects.h"
#include "rules/monster/sp-round-reads.h"

struct SpRoundCache {
  SpRoundReads reads;
  /* Of SpRound. There are few: at most one for each mix of the guards that are read. */
  GPtrArray *rounds;
  SpArena arena;
};

static bool
properties_agree(SpPropertySet set, SpPropertySet other, SpPropertySet read)
{
  const SpPropertySet unread = sp_properties_minus(sp_properties_union(set, other), read);

  return sp_properties_has_all(sp_properties_union(set, unread), other) &&
         sp_properties_has_all(sp_properties_union(other, unread), set);
}

static bool
guards_agree(const SpGuards *guards, const SpGuards *other, const SpGuards *read)
{
  return ((guards->words ^ other->words) & read->words) == 0 &&
         properties_agree(guards->properties, other->properties, read->properties) &&
         properties_agree(guards->of_gear, other->of_gear, read->of_gear);
}

SpRoundCache *
sp_round_cache_new(const SpMonster *monster)
{
  SpRoundCache *self = g_new(SpRoundCache, 1);

  self->reads = sp_round_reads(monster);
  self->rounds = g_ptr_array_new();
  sp_arena_init(&self->arena);
  return self;
}

void
sp_round_cache_free(SpRoundCache *self)
{
  g_ptr_array_unref(self->rounds);
  sp_arena_clear(&self->arena);
  g_free(self);
}

SpRound *
sp_round_cache_get(SpRoundCache *self, const SpHero *hero, const SpFormStatus *status,
                   const SpProtection *protection)
{
  const SpGuards guards = sp_hero_guards(hero, status);
  const int cancellation = self->reads.cancellation ? sp_armor_magic_cancellation(hero) : -1;

  for (guint i = 0; i < self->rounds->len; i++) {
    SpRound *round = self->rounds->pdata[i];
    const SpFoe *foe = round->foe;

    if (guards_agree(&guards, &foe->guards, &self->reads.guards) &&
        (cancellation < 0 || cancellation == foe->cancellation) &&
        foe->magic_dr == protection->magic_dr &&
        foe->both_blades == sp_form_allows_both_blades(hero, status, foe->weapon))
      return round;
  }

  SpRound *round = sp_round_new(
      &self->arena, sp_foe_new(&self->arena, hero, status, protection, (SpFoeState){0}));

  g_ptr_array_add(self->rounds, round);
  return round;
}
