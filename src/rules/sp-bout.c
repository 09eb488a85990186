/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-bout.h"

enum {
  MAX_PHASES = SP_SPELL_RECENCY_MAX + 2,
  MAX_KEPT_BYTES = 32 << 20,
  /* What a blow costs beside its distributions, which count by their bytes. */
  WORK_PER_BLOW = 2000,
};

#define SOMERSAULT_MOVES (7.0 / 8)

typedef struct {
  const SpBlow *blow;
  SpMarks marks;
  SpOutcomes outcomes;
} KeptBlow;

struct SpBout {
  const SpHero *hero;
  SpFormStatus status;
  int hp;
  bool decays;
  /* The first turn, each turn while a spell's clock runs down, and then all the rest. */
  int last_phase;
  SpTurnPlan *plans[MAX_PHASES];
  GHashTable *kept;
  double work;
  SpArena arena;
  SpArena kept_arena;
};

static guint
kept_blow_hash(gconstpointer key)
{
  const KeptBlow *kept = key;

  return sp_marks_hash(&kept->marks) ^ g_direct_hash(kept->blow);
}

static gboolean
kept_blow_equal(gconstpointer key, gconstpointer other_key)
{
  const KeptBlow *kept = key;
  const KeptBlow *other = other_key;

  return kept->blow == other->blow && sp_marks_equal(&kept->marks, &other->marks);
}

static void
add_choice(SpBout *self, SpTurnPlan *plan, SpSituation situation, bool later, double chance)
{
  SpOccasion *occasion = sp_arena_new(&self->arena, SpOccasion, 1);

  *occasion = (SpOccasion){situation, .later_turn = later};
  plan->choices[plan->length++] =
      (SpCommandChoice){sp_command_new(&self->arena, self->hero, &self->status, occasion), chance};
}

static SpTurnPlan *
plan_new(SpBout *self, int phase)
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
goes_by_spell_clock(const SpCommand *command)
{
  for (int i = 0; i < command->length; i++) {
    const SpBlow *blow = command->blows[i];

    if (SP_HAS(blow->wield.traits, SP_TRAIT_BLADESONG) ||
        (blow->wield.status->stance == SP_FORM_NIMAN && blow->form.dice.count > 0))
      return true;
  }
  return false;
}

/* Splits each recovery in two: one in which the count at @offset has fallen by 1. */
static int
wear_off(SpRecovery *recoveries, int count, gsize offset, double chance)
{
  if (G_STRUCT_MEMBER(guint8, &recoveries[0].marks, offset) == 0)
    return count;
  for (int i = 0; i < count; i++) {
    SpRecovery *worn = &recoveries[count + i];

    *worn = (SpRecovery){recoveries[i].marks, recoveries[i].chance * chance};
    G_STRUCT_MEMBER(guint8, &worn->marks, offset)--;
    recoveries[i].chance *= 1 - chance;
  }
  return 2 * count;
}

SpBout *
sp_bout_new(const SpHero *hero, const SpFormStatus *status)
{
  SpBout *self = g_new(SpBout, 1);

  self->hero = hero;
  self->status = *status;
  self->hp = sp_target_hp(&hero->build->target);
  self->decays = hero->build->target.monster->tags[SP_MONSTER_TAG_DECAYS];
  self->kept = g_hash_table_new(kept_blow_hash, kept_blow_equal);
  self->work = 0;
  memset(self->plans, 0, sizeof self->plans);
  sp_arena_init(&self->arena);
  sp_arena_init(&self->kept_arena);

  self->last_phase = 1;
  self->plans[0] = plan_new(self, 0);
  if (goes_by_spell_clock(&self->plans[0]->choices[0].command))
    self->last_phase = MAX(1, hero->build->situation.spell_recency);
  return self;
}

void
sp_bout_free(SpBout *self)
{
  g_hash_table_unref(self->kept);
  sp_arena_clear(&self->arena);
  sp_arena_clear(&self->kept_arena);
  g_free(self);
}

int
sp_bout_get_hp(const SpBout *self)
{
  return self->hp;
}

SpMarks
sp_bout_get_start(const SpBout *self)
{
  return sp_marks_at_start(&self->hero->build->situation);
}

const SpTurnPlan *
sp_bout_plan(SpBout *self, SpMarks marks)
{
  if (!self->plans[marks.phase])
    self->plans[marks.phase] = plan_new(self, marks.phase);
  return self->plans[marks.phase];
}

SpOutcomes
sp_bout_resolve_blow(const SpBlow *blow, SpMarks marks, G_GNUC_UNUSED double chance, void *bout)
{
  SpBout *self = bout;
  const KeptBlow key = {blow, marks};
  KeptBlow *kept = g_hash_table_lookup(self->kept, &key);

  if (!kept) {
    g_auto(SpArena) scratch;

    sp_arena_init(&scratch);

    const SpBlowResult result = sp_blow_resolve(&scratch, blow, marks);

    kept = sp_arena_new(&self->kept_arena, KeptBlow, 1);
    *kept = (KeptBlow){blow, marks, sp_outcomes_copy(&self->kept_arena, &result.outcomes)};
    g_hash_table_add(self->kept, kept);
    self->work += WORK_PER_BLOW + (double)sp_arena_used(&scratch);
  }
  return kept->outcomes;
}

double
sp_bout_get_work(const SpBout *self)
{
  return self->work;
}

void
sp_bout_trim(SpBout *self)
{
  if (sp_arena_used(&self->kept_arena) < MAX_KEPT_BYTES)
    return;
  g_hash_table_remove_all(self->kept);
  sp_arena_clear(&self->kept_arena);
}

int
sp_bout_recover(const SpBout *self, SpMarks marks, SpRecovery recoveries[SP_MAX_RECOVERIES])
{
  int count = 1;

  marks.phase = MIN(marks.phase + 1, self->last_phase);
  marks.unaware = false;
  marks.general_study =
      (gint16)(marks.general_study - (marks.general_study > 0) + (marks.general_study < 0));
  marks.opening = MAX(0, marks.opening - 1);
  marks.bleeding = (gint16)MAX(0, marks.bleeding - 1);
  recoveries[0] = (SpRecovery){marks, 1};
  count = wear_off(recoveries, count, offsetof(SpMarks, punctures), 1.0 / 2);
  count = wear_off(recoveries, count, offsetof(SpMarks, stunned), 1.0 / 10);
  count = wear_off(recoveries, count, offsetof(SpMarks, confused), 1.0 / 50);
  return wear_off(recoveries, count, offsetof(SpMarks, leg_wounded), 1.0 / 60);
}

int
sp_bout_end_turn(const SpBout *self, int hp, int bleeding)
{
  return hp - (self->decays && hp < self->hp / 2) - bleeding;
}
