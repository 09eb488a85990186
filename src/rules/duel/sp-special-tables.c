/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-special-tables.h"

#include "rules/character/sp-speed.h"
#include "rules/monster/sp-specials.h"

enum {
  LEAST_REST = 2,
  REST_AT_LEVEL_0 = 10,
};

/* The product of the chances of being spared must stay above 0. */
#define ALL_BUT_SURE (1 - 1e-6)

static const SpDice PARALYSIS_TURNS = {1, 4};

typedef struct {
  SpMishap *mishaps;
  double *spared;
  int length;
} Builder;

static Builder
builder_new(SpArena *arena, int capacity)
{
  const Builder self = {sp_arena_new(arena, SpMishap, capacity),
                        sp_arena_new(arena, double, capacity + 1)};

  self.spared[0] = 1;
  return self;
}

/* A rate above 1 raises the mean instead. */
static void
add(Builder *self, SpMishapKind kind, SpCause cause, double rate, double mean)
{
  self->mishaps[self->length] =
      (SpMishap){kind, cause, .amount = sp_fraction(mean * MAX(1, rate)), .turns = PARALYSIS_TURNS};
  self->spared[self->length + 1] = self->spared[self->length] * (1 - MIN(rate, ALL_BUT_SURE));
  self->length++;
}

static SpSpecialTable
table_of(Builder builder)
{
  return (SpSpecialTable){{builder.mishaps, builder.length}, builder.spared};
}

SpSpecialTables
sp_special_tables(SpArena *arena, const SpDuelist *you, const SpProtection *protection,
                  SpCauseNames *causes)
{
  const SpMonster *monster = you->hero->build->target.monster;
  const SpSpecialAttacks *attacks = sp_monster_special_attacks(monster);
  const SpShelter shelter = sp_shelter(you->hero, &you->status, protection);
  const bool rests = monster->tags[SP_MONSTER_TAG_RESTS];
  const int rest = MAX(LEAST_REST, REST_AT_LEVEL_0 - monster->level);
  /* The measured rates are over all its rounds, and it casts in only some. */
  const double spell_scale = rests ? MAX(1, (double)rest * monster->speed / SP_ACTION_COST) : 1;
  Builder always = builder_new(arena, (int)attacks->n_components + 1);
  Builder rested = builder_new(arena, (int)attacks->n_components + 1);
  Builder *spells = rests ? &rested : &always;

  for (guint i = 0; i < attacks->n_components; i++) {
    const SpSpecialComponent *component = &attacks->components[i];
    const SpSpecialEffect *effect = component->effect;
    const bool hurts = effect->hazard == SP_HAZARD_NONE;
    const bool is_spell = effect->kind == SP_SPECIAL_KIND_SPELL;
    const SpMishapKind kind =
        hurts ? SP_MISHAP_DAMAGE : sp_mishap_kind(effect->hazard, SP_HAZARD_SOURCE_SPECIAL);
    const double rate = kind == SP_MISHAP_NONE ? 0 : sp_special_rate(attacks, component, &shelter);

    if (rate > 0)
      add(is_spell ? spells : &always, kind,
          sp_cause_named(causes, hurts ? effect->name : sp_hazard_info(effect->hazard)->name),
          is_spell ? rate * spell_scale : rate, component->mean);
  }
  if (monster->heal_rate > 0)
    add(spells, SP_MISHAP_FOE_HEALS, 0, monster->heal_rate * spell_scale, monster->heal_mean);
  return (SpSpecialTables){table_of(always), table_of(rested), rest,
                           monster->tags[SP_MONSTER_TAG_DARKENS]};
}
