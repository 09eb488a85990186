/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-round-cache.h"

#include "rules/attack/sp-hit-chance.h"
#include "rules/character/sp-armor.h"
#include "rules/character/sp-form-effects.h"
#include "rules/monster/sp-round-reads.h"

#include <math.h>
#include <string.h>

enum {
  N_ANSWERS = 1 << 15,
};

/* All that the least damage depends on, within one build. It has no padding, so that it compares as
 * bytes. */
typedef struct {
  const SpRound *round;
  int dodge_ac;
  SpCover cover;
  int rolls_ac_twice;
  int is_lucky;
  int span;
} Question;

G_STATIC_ASSERT(sizeof(Question) == sizeof(SpRound *) + sizeof(SpCover) + 4 * sizeof(int));

typedef struct {
  Question question;
  double damage;
} Answer;

struct SpRoundCache {
  SpRoundReads reads;
  /* Of SpRound. There are few: at most one for each mix of the guards that are read. */
  GPtrArray *rounds;
  SpArena arena;
  /* By the hash of their questions; a new one replaces the old. Most weapons protect alike, so a
   * search asks the same things for each. */
  Answer *answers;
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

static guint
hash_question(const Question *question)
{
  guint32 words[sizeof *question / sizeof(guint32)];
  guint64 hash = 0;

  memcpy(words, question, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    hash = (hash + words[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return hash >> 32;
}

SpRoundCache *
sp_round_cache_new(const SpMonster *monster)
{
  SpRoundCache *self = g_new(SpRoundCache, 1);

  self->reads = sp_round_reads(monster);
  self->rounds = g_ptr_array_new();
  self->answers = g_new0(Answer, N_ANSWERS);
  sp_arena_init(&self->arena);
  return self;
}

void
sp_round_cache_free(SpRoundCache *self)
{
  g_ptr_array_unref(self->rounds);
  g_free(self->answers);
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

double
sp_round_cache_least_damage(SpRoundCache *self, SpRound *round, const SpCharacter *character,
                            const SpProtection *protection, int span)
{
  const Question question = {round,
                             protection->dodge_ac,
                             protection->cover,
                             protection->you.rolls_ac_twice,
                             sp_has_defensive_luck(&protection->you),
                             span};
  Answer *answer = &self->answers[hash_question(&question) % N_ANSWERS];
  double least = INFINITY;

  if (memcmp(&answer->question, &question, sizeof question) == 0)
    return answer->damage;
  for (SpProtection weaker = *protection; weaker.cover.ac >= protection->cover.ac - span;
       weaker.cover.ac--) {
    const SpCombatant you = sp_protection_combatant(character, &weaker);

    least = fmin(least, sp_round_means(round, &you).damage);
  }
  *answer = (Answer){question, least};
  return least;
}
