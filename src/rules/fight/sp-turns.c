/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-turns.h"

enum {
  MAX_PHASES = SP_SPELL_RECENCY_MAX + 2,
  MAX_KEPT_BYTES = 24 << 20,
  /* What a blow costs beside its distributions. */
  WORK_PER_BLOW = 2000,
};

#define SOMERSAULT_MOVES (7.0 / 8)

typedef struct {
  const SpBlow *blow;
  SpTargetCondition condition;
  SpOutcomes outcomes;
} KeptBlow;

struct SpTurns {
  const SpHero *hero;
  SpFormStatus status;
  int hp;
  bool decays;
  /* The first turn, each turn while a spell's clock runs down, and then all the rest. */
  int last_phase;
  SpTurnPlan *plans[MAX_PHASES];
  GHashTable *kept;
  double work_left;
  SpArena arena;
  SpArena kept_arena;
};

static guint
kept_blow_hash(gconstpointer key)
{
  const KeptBlow *kept = key;

  return sp_target_condition_hash(&kept->condition) ^ g_direct_hash(kept->blow);
}

static gboolean
kept_blow_equal(gconstpointer key, gconstpointer other_key)
{
  const KeptBlow *kept = key;
  const KeptBlow *other = other_key;

  return kept->blow == other->blow &&
         sp_target_condition_equal(&kept->condition, &other->condition);
}

static void
add_choice(SpTurns *self, SpTurnPlan *plan, SpSituation situation, bool later, double chance)
{
  SpOccasion *occasion = sp_arena_new(&self->arena, SpOccasion, 1);

  *occasion = (SpOccasion){situation, .later_turn = later};
  plan->choices[plan->length++] = (SpSequenceChoice){
      sp_command_sequence(&self->arena, self->hero, &self->status, occasion), chance};
}

static SpTurnPlan *
plan_new(SpTurns *self, int phase)
{
  SpTurnPlan *plan = sp_arena_new(&self->arena, SpTurnPlan, 1);
  SpSituation situation = self->hero->build->situation;
  const bool somersaults = phase > 0 && self->status.active == SP_FORM_ATARU;

  if (phase > 0) {
    situation.moved = situation.target_attacked = situation.target_approached = false;
    situation.spell_recency = phase < self->last_phase ? situation.spell_recency - phase : 0;
  }
  add_choice(self, plan, situation, phase > 0, somersaults ? 1 - SOMERSAULT_MOVES : 1);
  if (somersaults) {
    situation.moved = true;
    add_choice(self, plan, situation, true, SOMERSAULT_MOVES);
  }
  return plan;
}

static bool
goes_by_spell_clock(const SpSequence *sequence)
{
  for (int i = 0; i < sequence->length; i++)
    if (sequence->blows[i]->follows_spell_clock)
      return true;
  return false;
}

/* If the mark at @offset in the condition is set, splits each recovery in two: with @chance it has
 * fallen by 1. Returns the new count. */
static int
wear_off(SpRecovery *recoveries, int count, gsize offset, double chance)
{
  if (G_STRUCT_MEMBER(guint8, &recoveries[0].condition, offset) == 0)
    return count;
  for (int i = 0; i < count; i++) {
    SpRecovery *worn = &recoveries[count + i];

    *worn = (SpRecovery){recoveries[i].condition, recoveries[i].chance * chance};
    G_STRUCT_MEMBER(guint8, &worn->condition, offset)--;
    recoveries[i].chance *= 1 - chance;
  }
  return 2 * count;
}

SpTurns *
sp_turns_new(const SpHero *hero, const SpFormStatus *status, double work)
{
  SpTurns *self = g_new(SpTurns, 1);

  self->hero = hero;
  self->status = *status;
  self->hp = hero->target.hp;
  self->decays = hero->target.tags[SP_MONSTER_TAG_DECAYS];
  self->kept = g_hash_table_new(kept_blow_hash, kept_blow_equal);
  self->work_left = work;
  memset(self->plans, 0, sizeof self->plans);
  sp_arena_init(&self->arena);
  sp_arena_init(&self->kept_arena);

  self->last_phase = 1;
  self->plans[0] = plan_new(self, 0);
  if (goes_by_spell_clock(&self->plans[0]->choices[0].sequence))
    self->last_phase = MAX(1, hero->build->situation.spell_recency);
  return self;
}

void
sp_turns_free(SpTurns *self)
{
  g_hash_table_unref(self->kept);
  sp_arena_clear(&self->arena);
  sp_arena_clear(&self->kept_arena);
  g_free(self);
}

int
sp_turns_get_hp(const SpTurns *self)
{
  return self->hp;
}

SpTargetCondition
sp_turns_get_start(const SpTurns *self)
{
  return sp_target_condition_at_start(&self->hero->build->situation);
}

const SpTurnPlan *
sp_turns_plan(SpTurns *self, SpTargetCondition condition)
{
  if (!self->plans[condition.phase])
    self->plans[condition.phase] = plan_new(self, condition.phase);
  return self->plans[condition.phase];
}

SpOutcomes
sp_turns_resolve_blow(const SpBlow *blow, SpTargetCondition condition, G_GNUC_UNUSED double chance,
                      G_GNUC_UNUSED bool is_last, void *turns)
{
  SpTurns *self = turns;
  const KeptBlow key = {blow, condition};
  KeptBlow *kept = g_hash_table_lookup(self->kept, &key);

  if (kept)
    return kept->outcomes;
  if (sp_turns_is_spent(self))
    return (SpOutcomes){0};

  g_auto(SpArena) scratch;

  sp_arena_init(&scratch);
  sp_arena_limit(&scratch, self->work_left);

  const SpBlowResult result = sp_blow_resolve(&scratch, blow, condition);

  self->work_left -= WORK_PER_BLOW + scratch.work;
  if (sp_arena_is_spent(&scratch) || sp_arena_used(&self->kept_arena) > MAX_KEPT_BYTES) {
    self->work_left = -1;
    return (SpOutcomes){0};
  }
  kept = sp_arena_new(&self->kept_arena, KeptBlow, 1);
  *kept = (KeptBlow){blow, condition, sp_outcomes_copy(&self->kept_arena, &result.outcomes)};
  g_hash_table_add(self->kept, kept);
  return kept->outcomes;
}

double
sp_turns_spend(SpTurns *self, double work)
{
  return self->work_left -= work;
}

bool
sp_turns_is_spent(const SpTurns *self)
{
  return self->work_left < 0;
}

int
sp_turns_recover(const SpTurns *self, SpTargetCondition condition,
                 SpRecovery recoveries[SP_MAX_RECOVERIES])
{
  int count = 1;

  condition.phase = MIN(condition.phase + 1, self->last_phase);
  condition.unaware = false;
  sp_target_condition_fade(&condition);
  condition.bleeding = (gint16)MAX(0, condition.bleeding - 1);
  recoveries[0] = (SpRecovery){condition, 1};
  count =
      wear_off(recoveries, count, offsetof(SpTargetCondition, punctures), 1.0 / SP_MOVES_PUNCTURED);
  count = wear_off(recoveries, count, offsetof(SpTargetCondition, stunned), 1.0 / SP_MOVES_STUNNED);
  count =
      wear_off(recoveries, count, offsetof(SpTargetCondition, confused), 1.0 / SP_MOVES_CONFUSED);
  return wear_off(recoveries, count, offsetof(SpTargetCondition, leg_wounded), 1.0 / SP_MOVES_LAME);
}

int
sp_turns_end_turn(const SpTurns *self, int hp, int bleeding)
{
  return hp - (self->decays && hp < self->hp / 2) - bleeding;
}
