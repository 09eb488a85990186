/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-round.h"

#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-speed.h"

#include <math.h>
#include <string.h>

/* Every attack meets you as the round found you, so the only state is the last two results. The
 * round's chance flows from state to state, carrying whatever the caller wants to know. */

enum {
  LAST_HIT = 1,
  BOTH_HIT = 3,
  N_STATES,
  MAX_HAZARDS = 16,
  /* Accuracy has fallen out of reach long before. */
  MAX_REPEATS = 64,
  /* The DRs whose mean losses are kept. */
  LEAST_KEPT_DR = -16,
  N_KEPT_DRS = 96,
};

/* Each field is joint with the flow's chance, so flows add. */
typedef struct {
  double chance;
  double mean;
  double mean_square;
  /* The chance of having met each of the walk's hazards. */
  double met[MAX_HAZARDS];
  SpDist loss;
} Flow;

typedef struct {
  const SpRound *round;
  const SpCombatant *you;
  SpHazard hazards[MAX_HAZARDS];
  int n_hazards;
  /* NULL unless whole distributions are wanted. */
  SpArena *arena;
  Flow states[N_STATES];
  Flow ended;
  SpRoundMeans means;
} Walk;

static double
risk_of(const SpWay *way, SpHazard hazard)
{
  for (int i = 0; i < way->risks.length; i++)
    if (way->risks.items[i].hazard == hazard)
      return way->risks.items[i].chance;
  return 0;
}

/* Adds a share of @from to @into, after it has gone @way, or after nothing if that is NULL. */
static void
pour(const Walk *walk, Flow *into, const Flow *from, double share, const SpWay *way)
{
  const double mean = way ? way->mean : 0;

  if (share <= 0 || from->chance <= 0)
    return;
  into->chance += share * from->chance;
  into->mean += share * (from->mean + mean * from->chance);
  into->mean_square += share * (from->mean_square + 2 * mean * from->mean +
                                (way ? way->mean_square * from->chance : 0));
  for (int i = 0; i < walk->n_hazards; i++)
    into->met[i] += share * (from->met[i] + (way ? risk_of(way, walk->hazards[i]) : 0) *
                                                (from->chance - from->met[i]));
  if (walk->arena) {
    const SpDist loss =
        way ? sp_way_loss(walk->arena, walk->round->foe, way, walk->you) : sp_dist_constant(0);

    into->loss = sp_dist_accumulate(walk->arena, into->loss,
                                    sp_dist_add(walk->arena, from->loss, loss), share);
  }
}

static void
tally(Walk *walk, SpAttackShare *share, const SpWay *way, double chance)
{
  const double eaten = risk_of(way, SP_HAZARD_BRAIN_EATING);

  share->hits += way->hit ? chance : 0;
  share->damage += chance * way->mean;
  if (eaten > 0)
    walk->means.int_loss += chance * eaten * sp_dist_mean(way->roll);
}

/* Makes the attack once on the flow in @state. Hits go to @hits, and misses to @next. */
static void
make_once(Walk *walk, int index, int state, const double odds[SP_N_LANDINGS], Flow *hits,
          Flow next[N_STATES])
{
  const SpWays *ways = &walk->round->attacks[index].ways[state & LAST_HIT];
  const Flow *from = &walk->states[state];
  Flow *missed = &next[(state << 1) & BOTH_HIT];
  double miss = 1;

  for (const SpWay *way = ways->items; way && way < ways->items + ways->length; way++) {
    const double chance = odds[way->landing] * way->chance;

    miss -= chance;
    tally(walk, &walk->means.attacks[index], way, chance * from->chance);
    pour(walk, way->ends_round ? &walk->ended : way->hit ? hits : missed, from, chance, way);
  }
  pour(walk, missed, from, miss > SP_DIST_TAIL ? miss : 0, NULL);
}

static double
full_hit_chance(const double odds[SP_N_LANDINGS])
{
  double chance = 0;

  for (int landing = 0; landing < SP_LANDING_GRAZE; landing++)
    chance += odds[landing];
  return MIN(1, chance);
}

static void
repeat(Walk *walk, int index, Flow next[N_STATES])
{
  for (int repeats = 0; repeats < MAX_REPEATS; repeats++) {
    double odds[SP_N_LANDINGS];
    double left = 0;

    sp_foe_attack_odds(&walk->round->attacks[index], walk->you, -SP_REPEAT_PENALTY * repeats, odds);
    for (int state = 0; state < N_STATES; state++) {
      Flow hits = {0};

      make_once(walk, index, state, odds, &hits, next);
      walk->states[state] = hits;
      left += hits.chance;
    }
    if (left < SP_DIST_TAIL)
      return;
  }
}

static void
take_attack(Walk *walk, int index, const double odds[SP_N_LANDINGS])
{
  const SpFoeAttack *attack = &walk->round->attacks[index];
  const bool follows = attack->aim == SP_AIM_AFTER_TWO_HITS;
  SpAttackShare *share = &walk->means.attacks[index];
  Flow next[N_STATES] = {0};

  share->hit_chance = full_hit_chance(odds);
  for (int state = 0; state < N_STATES; state++) {
    if (walk->states[state].chance <= 0)
      continue;
    if (follows && state != BOTH_HIT) {
      pour(walk, &next[state], &walk->states[state], 1, NULL);
      continue;
    }
    share->made += attack->aim == SP_AIM_HAND_TAKEN ? 0 : walk->states[state].chance;
    if (!attack->record->repeats)
      make_once(walk, index, state, odds, &next[(state << 1 | LAST_HIT) & BOTH_HIT], next);
  }
  if (attack->record->repeats)
    repeat(walk, index, next);
  memcpy(walk->states, next, sizeof next);
  walk->means.damage += share->damage;
  if (attack->contact)
    walk->means.contacts += follows ? share->made : 1;
}

static bool
aims_alike(const SpFoeAttack *attack, const SpFoeAttack *other)
{
  return attack->aim == other->aim && attack->accuracy == other->accuracy &&
         attack->past_armor == other->past_armor && attack->margins == other->margins;
}

/* Gives the flow of the whole round. */
static Flow
walk_round(Walk *walk)
{
  const SpRound *round = walk->round;
  const SpFoeAttack *first = sp_round_first(round);
  double odds[SP_N_LANDINGS];

  walk->states[0] = (Flow){.chance = 1, .loss = sp_dist_constant(0)};
  for (int i = 0; i < round->n_attacks; i++) {
    if (i == 0 || !aims_alike(&round->attacks[i], &round->attacks[i - 1]))
      sp_foe_attack_odds(&round->attacks[i], walk->you, 0, odds);
    take_attack(walk, i, odds);
  }
  if (first)
    walk->means.hit_chance = walk->means.attacks[first - round->attacks].hit_chance;
  for (int state = 0; state < N_STATES; state++)
    pour(walk, &walk->ended, &walk->states[state], 1, NULL);
  return walk->ended;
}

static Flow
walk_for_hazards(Walk *walk, SpHazardChances *hazards)
{
  hazards->listed = walk->round->hazards;
  SP_FOR_HAZARDS (hazard, hazards->listed) {
    g_assert(walk->n_hazards < MAX_HAZARDS);
    walk->hazards[walk->n_hazards++] = hazard;
  }

  const Flow whole = walk_round(walk);

  for (int i = 0; i < walk->n_hazards; i++)
    hazards->chances[walk->hazards[i]] = MIN(1, whole.met[i]);
  return whole;
}

static void
measure_moments(SpRound *self, SpArena *scratch, SpWay *way, const SpCombatant *you)
{
  const SpDist loss = sp_way_loss(scratch, self->foe, way, you);
  const double sd = sp_dist_sd(loss);

  way->mean = sp_dist_mean(loss);
  way->mean_square = sd * sd + way->mean * way->mean;
}

static double
mean_at(SpRound *self, SpWay *way, int dr)
{
  const guint place = dr - LEAST_KEPT_DR;

  if (!way->mean_at_dr)
    way->mean_at_dr = sp_arena_new(self->arena, double, N_KEPT_DRS);
  /* One more than the mean is kept, so that 0 is not yet known. */
  if (place < N_KEPT_DRS && way->mean_at_dr[place] > 0)
    return way->mean_at_dr[place] - 1;

  g_auto(SpArena) scratch;

  sp_arena_init(&scratch);

  const double kept =
      1 + sp_dist_mean(sp_way_loss_at(&scratch, self->foe, way, sp_dist_constant(dr)));

  if (place < N_KEPT_DRS)
    way->mean_at_dr[place] = kept;
  return kept - 1;
}

static void
measure_mean(SpRound *self, SpArena *scratch, SpWay *way, const SpCombatant *you)
{
  const SpDist dr = way->blow ? sp_foe_blow_dr(scratch, way->blow, you) : sp_dist_constant(0);

  way->mean = 0;
  for (int i = 0; i < dr.length; i++)
    if (dr.p[i] > 0)
      way->mean += dr.p[i] * mean_at(self, way, dr.min + i);
}

/* Alike attacks share their ways, which are measured once. */
static void
measure_ways(SpRound *self, const SpCombatant *you,
             void (*measure)(SpRound *, SpArena *, SpWay *, const SpCombatant *))
{
  const SpWay *last = NULL;
  g_auto(SpArena) scratch;

  sp_arena_init(&scratch);
  for (int i = 0; i < self->n_attacks; i++) {
    for (const SpWays *ways = self->attacks[i].ways; ways < self->attacks[i].ways + 2; ways++) {
      for (int w = 0; ways->items != last && w < ways->length; w++)
        measure(self, &scratch, &ways->items[w], you);
      last = ways->items;
    }
  }
}

static bool
records_alike(const SpAttack *record, const SpAttack *other)
{
  return record->type == other->type && record->damage == other->damage &&
         record->after_hit == other->after_hit && record->off_hand == other->off_hand &&
         record->ignores_armor == other->ignores_armor && record->repeats == other->repeats &&
         memcmp(&record->dice, &other->dice, sizeof record->dice) == 0 &&
         memcmp(&record->more_dice, &other->more_dice, sizeof record->more_dice) == 0;
}

SpRound *
sp_round_new(SpArena *arena, const SpFoe *foe)
{
  g_return_val_if_fail(arena && foe, NULL);

  const SpAttack *records = foe->monster->attacks;
  SpRound *self = sp_arena_new(arena, SpRound, 1);

  self->arena = arena;
  self->foe = foe;
  self->n_attacks = foe->monster->n_attacks;
  for (int i = 0; i < self->n_attacks; i++) {
    self->attacks[i] = i > 0 && records_alike(&records[i], &records[i - 1])
                           ? self->attacks[i - 1]
                           : sp_foe_attack(arena, foe, &records[i]);
    self->hazards |= self->attacks[i].hazards;
  }
  return self;
}

SpRoundMeans
sp_round_means(SpRound *self, const SpCombatant *you)
{
  Walk walk = {self, you};

  self->has_moments = false;
  measure_ways(self, you, measure_mean);
  walk_round(&walk);
  return walk.means;
}

SpRoundMeans
sp_round_resolve(SpRound *self, const SpCombatant *you, double *sd, SpHazardChances *hazards)
{
  Walk walk = {self, you};

  if (!self->has_moments || memcmp(self->dr, you->dr, sizeof self->dr) != 0)
    measure_ways(self, you, measure_moments);
  self->has_moments = true;
  memcpy(self->dr, you->dr, sizeof self->dr);

  const Flow whole = walk_for_hazards(&walk, hazards);

  *sd = sqrt(MAX(0, whole.mean_square - whole.mean * whole.mean));
  return walk.means;
}

void
sp_round_hazards(const SpRound *self, const SpCombatant *you, SpHazardChances *hazards)
{
  walk_for_hazards(&(Walk){self, you}, hazards);
}

SpDist
sp_round_loss(SpRound *self, SpArena *arena, const SpCombatant *you)
{
  Walk walk = {self, you, .arena = arena};

  return walk_round(&walk).loss;
}

const SpFoeAttack *
sp_round_first(const SpRound *self)
{
  for (const SpFoeAttack *attack = self->attacks;
       attack && attack < self->attacks + self->n_attacks; attack++)
    if (attack->aim == SP_AIM_ROLLED || attack->aim == SP_AIM_SURE)
      return attack;
  return NULL;
}

double
sp_round_counter_rolls(const SpRoundMeans *means, SpForm active)
{
  return sp_form_counters_each_attack(active) ? means->contacts : means->contacts > 0;
}

double
sp_rounds_per_turn(const SpBuild *build)
{
  return (double)build->situation.adjacent * build->target.monster->speed / SP_ACTION_COST;
}
