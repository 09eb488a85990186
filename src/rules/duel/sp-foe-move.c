/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-foe-move.h"

#include "rules/character/sp-speed.h"
#include "rules/duel/sp-your-action.h"

enum {
  PARALYSIS_ACCURACY = 4,
  /* A heavy sleeper wakes on one move in this many. */
  MOVES_TO_WAKE = 7,
  /* It cannot make darkness at this rest or more. */
  DARKNESS_REST = 4,
  /* An attack that is not rolled for would otherwise repeat until you died. */
  MAX_REPEATS = 50,
};

/* What a round has done so far. */
typedef struct {
  SpBoutFoe *foe;
  int first_distance;
  /* How many of the latest results were hits. */
  int hits_in_a_row;
  bool reached;
  bool touched;
  bool has_hit;
  bool has_ended;
} Round;

static bool
one_in(SpBout *self, int odds)
{
  return sp_random_below(&self->random, odds) == 0;
}

static bool
is_adjacent(const SpBout *self, const SpBoutFoe *foe)
{
  return SP_HAS(self->adjacent, foe - self->foes);
}

/* Makes one attack of a foe's round, and returns whether it hits. */
static inline bool
swing(SpBout *self, Round *round, int index, int repeats)
{
  const SpFoeStroke *stroke = &self->kind->strokes[index];
  const SpBoutFoe *foe = round->foe;
  const SpFoeOccasion occasion = {
      .state = {foe->disarmed, foe->condition.punctures},
      .after_hit = stroke->follows_hit && round->hits_in_a_row > 0,
      .ac = stroke->past_armor[foe->disarmed] ? sp_duelist_ac(self->you, self->posture).dodge
                                              : self->full_ac,
      .extra_accuracy =
          (self->posture.paralyzed ? PARALYSIS_ACCURACY : 0) - repeats * SP_REPEAT_PENALTY,
  };
  const SpAttackTable *table = sp_foe_tables_find(self->kind, index, occasion);
  const SpDraw draw = sp_random_draw(&self->random, table->draws);
  const SpFoeOutcome *outcome = &table->outcomes[draw.part];

  self->steps++;
  sp_bout_hurt_you(self, draw.value, stroke->cause);
  sp_bout_risk(self, &outcome->mishaps);
  round->has_hit |= outcome->hit;
  round->has_ended = outcome->ends_round || self->hp == 0;
  return outcome->hit;
}

static void
make_attack(SpBout *self, Round *round, int index)
{
  const SpFoeStroke *stroke = &self->kind->strokes[index];
  SpBoutFoe *foe = round->foe;
  const SpAim aim = stroke->aims[foe->disarmed];
  const int distance =
      stroke->reach > 1 ? sp_square_distance(foe->square, self->square) : round->first_distance;

  if (sp_bout_falters(self, foe) || (stroke->is_kick && foe->condition.leg_wounded) ||
      (aim == SP_AIM_AFTER_TWO_HITS && round->hits_in_a_row < 2))
    return;
  if (distance > stroke->reach || aim == SP_AIM_HAND_TAKEN) {
    round->hits_in_a_row = 0;
    return;
  }

  int repeats = 0;
  bool hit;

  do
    hit = swing(self, round, index, repeats);
  while (stroke->repeats && hit && !round->has_ended && ++repeats < MAX_REPEATS);
  round->hits_in_a_row = hit ? round->hits_in_a_row + 1 : 0;
  round->reached = true;
  if (!stroke->is_contact || distance > 1 || self->hp == 0)
    return;

  round->touched = true;
  if (self->you->counters_each_attack) {
    sp_bout_try_counter(self, foe);
    round->has_ended |= foe->hp == 0;
  }
}

static void
answer_round(SpBout *self, const Round *round)
{
  SpBoutFoe *foe = round->foe;

  if (!round->touched || self->hp == 0)
    return;
  if (self->you->chill.count > 0 && round->has_hit && foe->hp > 0 && !one_in(self, 3))
    sp_bout_hurt_foe(self, foe, sp_random_dice(&self->random, self->you->chill));
  if (!self->you->counters_each_attack && foe->hp > 0)
    sp_bout_try_counter(self, foe);
}

/* Each special attack strikes or not by itself. One random number finds the next that does, so most
 * rounds need only one. */
static void
draw_specials(SpBout *self, SpBoutFoe *foe, const SpSpecialTable *table)
{
  const int length = table->mishaps.length;

  for (int next = 0; next < length; next++) {
    const double luck = sp_random_unit(&self->random) * table->spared[next];

    if (luck < table->spared[length])
      return;
    while (luck < table->spared[next + 1])
      next++;

    const SpMishap *mishap = &table->mishaps.items[next];

    self->steps++;
    if (mishap->kind == SP_MISHAP_FOE_HEALS) {
      foe->hp += sp_random_round(&self->random, mishap->amount);
      foe->hp = MIN(foe->hp, foe->max_hp);
    }
    sp_bout_suffer(self, mishap);
  }
}

static bool
make_darkness(SpBout *self, SpBoutFoe *foe)
{
  const bool lit = self->you->holds_lit_saber && !self->posture.saber_off;

  if (!self->kind->specials.darkens || foe->rest >= DARKNESS_REST || (!lit && self->darkness_made))
    return false;
  self->darkness_made = true;
  self->posture.saber_off = self->you->holds_lit_saber;
  foe->rest += self->kind->specials.rest;
  return true;
}

/* False if no attack was made. */
static bool
make_round(SpBout *self, SpBoutFoe *foe, int distance)
{
  const SpFoeTables *kind = self->kind;
  Round round = {foe, distance};

  if (make_darkness(self, foe))
    return true;

  foe->attacked = true;
  foe->aim = (SpHeading){sp_square_toward(foe->square, self->square), self->turn};
  for (int i = 0; i < kind->n_strokes && !round.has_ended; i++)
    make_attack(self, &round, i);
  answer_round(self, &round);
  if (distance > 1 || foe->hp == 0)
    return round.reached;

  draw_specials(self, foe, &kind->specials.always);
  if (kind->specials.rested.mishaps.length > 0 && foe->rest == 0) {
    draw_specials(self, foe, &kind->specials.rested);
    foe->rest = kind->specials.rest;
  }
  return true;
}

static void
step(SpBout *self, SpBoutFoe *foe, SpSquare direction)
{
  foe->step = (SpHeading){direction, self->turn};
  sp_bout_move_foe(self, foe, sp_square_step(foe->square, direction));
}

static void
stumble(SpBout *self, SpBoutFoe *foe)
{
  const SpSquare direction = sp_compass[sp_random_below(&self->random, G_N_ELEMENTS(sp_compass))];
  const SpSquare square = sp_square_step(foe->square, direction);

  if (sp_square_equal(square, self->square))
    make_round(self, foe, 1);
  else if (!sp_bout_foe_at(self, square))
    step(self, foe, direction);
}

/* Steps to the free square nearest you. The foe is not next to you, so that is never your own. */
static void
approach(SpBout *self, SpBoutFoe *foe)
{
  SpSquare best = {0, 0};
  int least = G_MAXINT;
  guint taken = 0;

  SP_FOR_FOES(other, self, self->living)
  if (sp_square_distance(foe->square, other->square) <= 1)
    taken |=
        SP_BIT(3 * (other->square.x - foe->square.x + 1) + other->square.y - foe->square.y + 1);
  for (int place = 0; place < 9; place++) {
    const SpSquare direction = {place / 3 - 1, place % 3 - 1};
    const int remoteness =
        sp_square_remoteness(sp_square_step(foe->square, direction), self->square);

    if (remoteness < least && !SP_HAS(taken, place)) {
      least = remoteness;
      best = direction;
    }
  }
  if (least < G_MAXINT)
    step(self, foe, best);
}

static void
recover(SpBout *self, SpTargetCondition *condition)
{
  if (condition->confused && one_in(self, SP_MOVES_CONFUSED))
    condition->confused = false;
  if (condition->leg_wounded && one_in(self, SP_MOVES_LAME))
    condition->leg_wounded = false;
  if (condition->stunned && one_in(self, SP_MOVES_STUNNED))
    condition->stunned = false;
  if (condition->punctures > 0 && one_in(self, SP_MOVES_PUNCTURED))
    condition->punctures--;
}

void
sp_bout_let_move(SpBout *self, SpBoutFoe *foe)
{
  const SpFoeTables *kind = self->kind;
  const int distance = is_adjacent(self, foe) ? 1 : sp_square_distance(foe->square, self->square);

  self->steps++;
  foe->points -= SP_ACTION_COST;
  foe->attacked = foe->lost = false;
  foe->spot = self->square;
  if (foe->condition.general_study != 0 || foe->condition.opening > 0)
    sp_target_condition_fade(&foe->condition);
  if (foe->condition.asleep) {
    if (self->you->stealthy || !(kind->sleeps_lightly || one_in(self, MOVES_TO_WAKE)))
      return;
    foe->condition.asleep = false;
  }
  recover(self, &foe->condition);

  if (distance > 1 && distance <= kind->reach && make_round(self, foe, distance))
    return;
  if (distance == 1 && (!foe->condition.confused || kind->is_rooted))
    make_round(self, foe, distance);
  else if (foe->condition.confused && !kind->is_rooted)
    stumble(self, foe);
  else if (!kind->is_rooted)
    approach(self, foe);
}
