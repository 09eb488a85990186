/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-your-tables.h"

#include "rules/attack/sp-hit-kinds.h"
#include "rules/duel/sp-breaking.h"
#include "rules/ranged/sp-command.h"

/* Punctures and study can put a foe in thousands of conditions, most of them rare. So a blow is
 * drawn straight from the rules until that has cost as much as its table would, and always once the
 * tables have used up their memory. */

enum {
  SEED = 3250,
  CUE_NUMBER_MASK = 0xff,
  /* In the arena's units of work. */
  WORK_PER_DRAW = 2500,
  WORK_PER_TABLE = 10000,
  MAX_TABLE_WORK = 4000000,
  MAX_TABLE_BYTES = 4 << 20,
};

G_STATIC_ASSERT(sizeof(SpTargetCondition) <= 3 * sizeof(guint64));
G_STATIC_ASSERT((int)SP_SPELL_RECENCY_MAX <= (int)CUE_NUMBER_MASK);

typedef struct {
  const SpBlow *blow;
  SpOdds breaking_odds;
  /* Both are empty until the table is worth making. */
  const SpOutcome *outcomes;
  SpDrawTable draws;
  double work_drawing;
} Table;

static SpSequence
sequence_for(SpYourTables *self, SpCueSet cues, bool counter)
{
  const SpHero *hero =
      sp_duelist_among(self->you, MAX(1, (int)(cues >> SP_CUE_ADJACENT & CUE_NUMBER_MASK)));
  SpOccasion *occasion = sp_arena_new(self->arena, SpOccasion, 1);
  SpSituation *situation = &occasion->situation;

  *situation = hero->build->situation;
  situation->moved = SP_HAS(cues, SP_CUE_MOVED) || SP_HAS(cues, SP_CUE_TURNED);
  situation->target_attacked = SP_HAS(cues, SP_CUE_ATTACKED) || SP_HAS(cues, SP_CUE_AIMED);
  situation->target_approached = SP_HAS(cues, SP_CUE_APPROACHED);
  situation->spell_recency = (int)(cues >> SP_CUE_SPELL_RECENCY & CUE_NUMBER_MASK);
  occasion->counter = counter;
  occasion->later_turn =
      SP_HAS(cues, SP_CUE_IN_LINE) || !hero->role->tags[SP_ROLE_TAG_FOLLOWS_THROUGH];

  const SpSequence sequence = sp_command_sequence(self->arena, hero, &self->you->status, occasion);

  /* Confusion also changes how a foe moves. */
  for (int i = 0; i < sequence.length; i++)
    sequence.blows[i]->tracks_openings = true;
  return sequence;
}

/* Where two cues stand for one key of the situation, a blow reads only one of them. */
static SpCueSet
cues_read(const SpDuelist *you, const SpBlow *blow)
{
  const SpTraitSet traits = blow->context.traits;
  const SpForm stance = you->status.stance;
  const bool leaps =
      stance == SP_FORM_ATARU && sp_context_has_tag(&blow->context, SP_TAG_LIGHTSABER);
  const bool counts_foes = stance == SP_FORM_MAKASHI || stance == SP_FORM_SHIEN;

  return SP_BIT_IF(leaps, SP_CUE_MOVED) |
         SP_BIT_IF(!leaps && SP_HAS(traits, SP_TRAIT_BLADEDANCE), SP_CUE_TURNED) |
         SP_BIT_IF(you->hero->role->tags[SP_ROLE_TAG_FOLLOWS_THROUGH], SP_CUE_IN_LINE) |
         SP_BIT(SP_HAS(traits, SP_TRAIT_BRACED) ? SP_CUE_AIMED : SP_CUE_ATTACKED) |
         SP_BIT_IF(SP_HAS(traits, SP_TRAIT_STOP_THRUST), SP_CUE_APPROACHED) |
         (counts_foes ? CUE_NUMBER_MASK << SP_CUE_ADJACENT : 0) |
         (blow->follows_spell_clock ? CUE_NUMBER_MASK << SP_CUE_SPELL_RECENCY : 0);
}

static SpSlot
hand_of(const SpBlow *blow)
{
  return sp_context_is(&blow->context, SP_FACT_MAIN_HAND) ? SP_SLOT_WEAPON : SP_SLOT_OFFHAND;
}

static SpStroke
stroke_of(const SpDuelist *you, const SpSequence *sequence, int index)
{
  const SpBlow *blow = sequence->blows[index];

  return (SpStroke){
      .index = index,
      .cues = cues_read(you, blow),
      .refund = blow->refund,
      .fell_chance = sp_context_trait_chance(&blow->context, SP_TRAIT_FELL),
      .breaking_faces =
          blow->context.kind == SP_BLOW_WEAPON ? sp_breaking_faces(you->hero, hand_of(blow)) : 0,
      .cleave_odds = sp_odds(sp_context_trait_chance(&blow->context, SP_TRAIT_CLEAVE)),
  };
}

static void
add_second_blows(SpYourTables *self, const SpSequence *attack, int offhand)
{
  const double chance = sp_context_trait_chance(&attack->blows[offhand]->context, SP_TRAIT_SECOND);

  for (int i = 0; chance > 0 && i < self->n_blows; i++) {
    const SpBlowKind kind = attack->blows[i]->context.kind;

    if (kind != SP_BLOW_WEAPON && kind != SP_BLOW_PUNCH)
      continue;
    self->attack[i].second_odds = sp_odds(chance);
    self->second[i] = self->attack[offhand];
    self->second[i].extra_accuracy = attack->extra_accuracy[i] - attack->extra_accuracy[offhand];
  }
}

static inline SpMemoKey
key_of(const SpStroke *stroke, SpCueSet cues, const SpTargetCondition *condition)
{
  SpMemoKey key = {{[3] = (guint64)cues << 32 | (guint64)(guint16)stroke->extra_accuracy << 16 |
                          (guint64)stroke->index << 2 | (guint64)stroke->after_push << 1 |
                          stroke->is_counter}};

  memcpy(key.words, condition, sizeof *condition);
  return key;
}

static const SpBlow *
find_blow(SpYourTables *self, const SpStroke *stroke, SpCueSet cues)
{
  const SpMemoKey key = key_of(stroke, cues, &(SpTargetCondition){0});
  SpBlow *blow = sp_memo_find(&self->blows, key)->value;

  if (!blow) {
    blow = sequence_for(self, cues, stroke->is_counter).blows[stroke->index];
    if (stroke->after_push)
      *blow = *blow->if_pushed;
    blow->accuracy = sp_dist_shift(blow->accuracy, stroke->extra_accuracy);
    sp_memo_add(&self->blows, self->arena, key, blow);
  }
  return blow;
}

/* The share of the blows that strike whose roll is low enough. It is drawn apart from their damage.
 */
static double
breaking_chance(SpArena *arena, const SpBlow *blow, SpTargetCondition condition, int faces)
{
  if (faces == 0 || faces >= SP_D20)
    return faces > 0;

  SpBlow told_apart = *blow;
  double low = 0;

  told_apart.last_roll = MAX(blow->last_roll, faces + 1);

  const SpHitKinds rolls = sp_hit_kinds(arena, &told_apart, sp_blow_accuracy(blow, condition));

  for (int i = 0; i < rolls.n_kinds; i++)
    for (int roll = 1; roll <= faces; roll++)
      low += rolls.kinds[i].by_roll[roll - 1];
  return low > 0 ? low / (1 - rolls.miss) : 0;
}

static void
fill_table(SpYourTables *self, Table *table, SpTargetCondition condition)
{
  SpArena *scratch = self->scratch;

  sp_arena_clear(scratch);
  sp_arena_limit(scratch, MAX_TABLE_WORK);

  const SpOutcomes all = sp_blow_resolve(scratch, table->blow, condition).outcomes;
  const double work_before = self->arena->work;

  if (!sp_arena_is_spent(scratch)) {
    SpOutcome *outcomes = sp_arena_new(self->arena, SpOutcome, all.length);
    SpDist *losses = sp_arena_new(scratch, SpDist, all.length);

    for (int i = 0; i < all.length; i++) {
      outcomes[i] = all.items[i];
      losses[i] = all.items[i].loss;
    }
    table->outcomes = outcomes;
    table->draws = sp_draw_table(self->arena, losses, all.length);
  }
  self->arena->work += WORK_PER_TABLE + scratch->work;
  self->table_work = table->outcomes ? self->arena->work - work_before : G_MAXDOUBLE;
}

G_GNUC_NO_INLINE static SpStruck
draw_slowly(SpYourTables *self, Table *table, const SpStroke *stroke, SpCueSet cues,
            SpTargetCondition condition, SpRandom *random)
{
  const bool has_room = sp_arena_used(self->arena) < MAX_TABLE_BYTES;
  Table passing;

  sp_arena_clear(self->scratch);
  if (!table) {
    table = has_room ? sp_arena_new(self->arena, Table, 1) : &passing;
    *table = (Table){find_blow(self, stroke, cues)};
    table->breaking_odds =
        sp_odds(breaking_chance(self->scratch, table->blow, condition, stroke->breaking_faces));
    if (has_room)
      sp_memo_add(&self->tables, self->arena, key_of(stroke, cues, &condition), table);
  }
  if (has_room && table->work_drawing >= self->table_work)
    fill_table(self, table, condition);
  if (table->outcomes) {
    const SpDraw draw = sp_random_draw(random, table->draws);

    return (SpStruck){&table->outcomes[draw.part], draw.value, table->breaking_odds};
  }

  if (!self->rand)
    self->rand = g_rand_new_with_seed(SEED);
  sp_arena_clear(self->scratch);
  self->drawn = sp_blow_draw(self->scratch, table->blow, condition, self->rand).outcomes.items[0];

  const double work = WORK_PER_DRAW * MAX(1, table->blow->n_parts) + self->scratch->work;

  table->work_drawing += work;
  self->arena->work += work;
  return (SpStruck){&self->drawn, self->drawn.loss.min, table->breaking_odds};
}

void
sp_your_tables_init(SpYourTables *self, SpDuelist *you, SpArena *arena, SpArena *scratch)
{
  *self = (SpYourTables){.you = you, .arena = arena, .scratch = scratch};
  sp_memo_init(&self->blows, arena);
  sp_memo_init(&self->tables, arena);

  /* A blow tells whether it follows a spell's clock only while that runs. */
  const SpCueSet start = (SpCueSet)you->start.spell_recency << SP_CUE_SPELL_RECENCY;
  const SpSequence attack = sequence_for(self, start, false);
  int offhand = -1;

  self->has_volley = attack.blows[attack.length - 1]->resolve != NULL;
  self->n_blows = attack.length - self->has_volley;
  self->volleys[0] = (SpStroke){.index = self->n_blows};
  self->volleys[1] = (SpStroke){.index = self->n_blows, .after_push = true};
  self->balk_odds = sp_odds(attack.balk_chance);
  for (int i = self->n_blows - 1; i >= 0; i--) {
    self->attack[i] = stroke_of(you, &attack, i);
    if (hand_of(attack.blows[i]) == SP_SLOT_OFFHAND)
      offhand = i;
  }
  if (offhand >= 0)
    add_second_blows(self, &attack, offhand);
  if (you->counter_odds > 0) {
    const SpSequence counter = sequence_for(self, start, true);

    self->counter = stroke_of(you, &counter, 0);
    self->counter.is_counter = true;
  }
}

void
sp_your_tables_clear(SpYourTables *self)
{
  g_clear_pointer(&self->rand, g_rand_free);
}

SpStruck
sp_your_tables_draw(SpYourTables *self, const SpStroke *stroke, SpCueSet cues,
                    const SpTargetCondition *condition, SpRandom *random)
{
  cues &= stroke->cues;

  Table *table = sp_memo_find(&self->tables, key_of(stroke, cues, condition))->value;

  if (G_UNLIKELY(!table || !table->outcomes))
    return draw_slowly(self, table, stroke, cues, *condition, random);

  const SpDraw draw = sp_random_draw(random, table->draws);

  return (SpStruck){&table->outcomes[draw.part], draw.value, table->breaking_odds};
}
