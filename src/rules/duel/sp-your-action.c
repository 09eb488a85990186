/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-your-action.h"

#include "rules/character/sp-speed.h"

enum {
  STAGGER_POINTS = 10,
  MOST_FELLED_POINTS = 6,
  /* A blow of yours takes as long as this many of a foe's. */
  STEPS_PER_BLOW = 2,
  N_DIRECTIONS = G_N_ELEMENTS(sp_compass),
};

typedef struct {
  /* It lands or grazes. */
  bool connects;
  /* The foe is dead or gone, so that no further blow of the attack reaches it. */
  bool is_last;
} Strike;

static bool
points_at_you(const SpBout *self, SpHeading heading, SpSquare at_you)
{
  return heading.turn >= self->headings_from && sp_square_equal(heading.direction, at_you);
}

static SpCueSet
cues_for(const SpBout *self, const SpBoutFoe *foe, SpSquare toward)
{
  const SpSquare at_you = {-toward.x, -toward.y};
  const SpSquare last = self->last_direction;
  const bool same_way = sp_square_equal(last, toward);
  const int recency = MAX(0, self->you->start.spell_recency + 1 - self->turn);

  return SP_BIT_IF(self->turn <= self->moved_until, SP_CUE_MOVED) |
         SP_BIT_IF((last.x != 0 || last.y != 0) && !same_way, SP_CUE_TURNED) |
         SP_BIT_IF(same_way || sp_square_equal(last, at_you), SP_CUE_IN_LINE) |
         SP_BIT_IF(foe->attacked, SP_CUE_ATTACKED) |
         SP_BIT_IF(points_at_you(self, foe->aim, at_you), SP_CUE_AIMED) |
         SP_BIT_IF(points_at_you(self, foe->step, at_you), SP_CUE_APPROACHED) |
         (SpCueSet)self->posture.adjacent << SP_CUE_ADJACENT |
         (SpCueSet)recency << SP_CUE_SPELL_RECENCY;
}

/* A foe is unaware if it has lost you, or if it looks for you in a direction that is wrong on both
 * axes. */
static bool
is_unaware(const SpBoutFoe *foe, SpSquare toward)
{
  const SpSquare facing = sp_square_toward(foe->square, foe->spot);

  return foe->lost || (facing.x != -toward.x && facing.y != -toward.y);
}

/* A blow that wounded a leg has surely felled, so the others are that much less likely to have. */
static void
fell(SpBout *self, SpBoutFoe *foe, double chance, bool was_wounded)
{
  const double wounding = was_wounded ? 0 : chance / SP_FELLS_PER_WOUND;

  if (foe->condition.leg_wounded == was_wounded &&
      !sp_random_test(&self->random, sp_odds((chance - wounding) / (1 - wounding))))
    return;
  foe->fells++;
  foe->points -= MIN(MOST_FELLED_POINTS, foe->points / (foe->fells + 1));
}

/* Takes movement points from the foe, and returns whether it is pushed off its square. */
static bool
stagger(SpBout *self, SpBoutFoe *foe, SpSquare toward, bool pushes)
{
  const SpSquare behind = sp_square_step(foe->square, toward);

  foe->points -= STAGGER_POINTS;
  if (!pushes || sp_bout_foe_at(self, behind))
    return false;
  sp_bout_move_foe(self, foe, behind);
  foe->spot = self->square;
  foe->lost = false;
  return true;
}

static void
leave_marks(SpBout *self, SpBoutFoe *foe, const SpStroke *stroke, SpStruck blow, bool was_wounded)
{
  if (blow.outcome->bleed > 0)
    foe->bleeding = MAX(blow.outcome->bleed, foe->bleeding + 1);
  if (stroke->fell_chance > 0)
    fell(self, foe, stroke->fell_chance, was_wounded);
  if (blow.outcome->sneaked)
    self->points += stroke->refund;
  if (self->kind->weapon_can_break && !foe->disarmed)
    foe->disarmed = sp_random_test(&self->random, blow.breaking_odds);
}

static Strike
strike(SpBout *self, SpBoutFoe *foe, const SpStroke *stroke)
{
  const SpSquare toward = sp_square_toward(self->square, foe->square);
  const bool was_wounded = foe->condition.leg_wounded;

  self->steps += STEPS_PER_BLOW;
  /* Writing one byte would stall the reading of the whole condition, so it is done only at need. */
  if (foe->condition.unaware != is_unaware(foe, toward))
    foe->condition.unaware = !foe->condition.unaware;

  const SpStruck blow = sp_your_tables_draw(self->blows, stroke, cues_for(self, foe, toward),
                                            &foe->condition, &self->random);
  const SpOutcome *outcome = blow.outcome;

  foe->condition = outcome->condition;
  if (outcome->struck)
    leave_marks(self, foe, stroke, blow, was_wounded);
  sp_bout_hurt_foe(self, foe, outcome->killed ? foe->hp : blow.loss);
  if (outcome->staggered && foe->hp > 0)
    return (Strike){true, stagger(self, foe, toward, outcome->pushed)};
  return (Strike){outcome->struck, outcome->pushed || foe->hp == 0};
}

static SpBoutFoe *
foe_toward(SpBout *self, int direction)
{
  return sp_bout_foe_at(self, sp_square_step(self->square, sp_compass[direction % N_DIRECTIONS]));
}

static void
strike_free_blows(SpBout *self, SpSquare toward, int index)
{
  const SpStroke *stroke = &self->blows->attack[index];

  if ((stroke->cleave_odds == 0 && stroke->second_odds == 0) || self->adjacent == 0)
    return;

  const int way = sp_random_below(&self->random, 2) ? 1 : N_DIRECTIONS - 1;
  int dead = 0;

  while (!sp_square_equal(sp_compass[dead], toward))
    dead++;
  if (sp_random_test(&self->random, stroke->cleave_odds)) {
    SpBoutFoe *beside = foe_toward(self, dead + way);

    beside = beside ? beside : foe_toward(self, dead + N_DIRECTIONS - way);
    if (beside)
      strike(self, beside, stroke);
  }
  if (sp_random_test(&self->random, stroke->second_odds)) {
    SpBoutFoe *other = NULL;

    for (int i = 1; i <= N_DIRECTIONS && !other; i++)
      other = foe_toward(self, dead + N_DIRECTIONS / 2 + i * way);
    if (other)
      strike(self, other, &self->blows->second[index]);
  }
}

static void
meet_passive(SpBout *self, const SpBoutFoe *foe, bool connected)
{
  const SpPassiveTable *passive = self->kind->passive;

  if (!passive || (!passive->always && !connected) ||
      (foe->hp == 0 ? !passive->when_dead : sp_bout_falters(self, foe)))
    return;
  sp_bout_hurt_you(self, sp_random_draw(&self->random, passive->loss).value, passive->cause);
  sp_bout_risk(self, &passive->mishaps);
}

static void
somersault(SpBout *self, const SpBoutFoe *foe)
{
  SpSquare square;

  /* The foe's neighbours are more than the other foes can fill. */
  do {
    const int place = sp_random_below(&self->random, 9);

    square = sp_square_step(foe->square, (SpSquare){place % 3 - 1, place / 3 - 1});
  } while (sp_bout_foe_at(self, square));
  if (!sp_square_equal(square, self->square))
    sp_bout_move_you(self, square);
}

/* Makes the blows of one attack, and returns whether any lands or grazes. */
static bool
make_blows(SpBout *self, SpBoutFoe *foe, SpSquare toward)
{
  const SpYourTables *blows = self->blows;
  Strike last = {0};
  bool connected = false;

  for (int i = 0; i < blows->n_blows && !last.is_last; i++) {
    last = strike(self, foe, &blows->attack[i]);
    connected |= last.connects;
    if (foe->hp == 0)
      strike_free_blows(self, toward, i);
  }
  if (blows->has_volley && foe->hp > 0)
    strike(self, foe, &blows->volleys[last.is_last]);
  return connected;
}

static void
attack(SpBout *self, SpBoutFoe *foe)
{
  const SpRuleSet rules = self->you->hero->rules;
  const SpSquare toward = sp_square_toward(self->square, foe->square);
  const bool connected =
      !sp_random_test(&self->random, self->blows->balk_odds) && make_blows(self, foe, toward);

  meet_passive(self, foe, connected);
  if (sp_rule_set_follows_wiki(rules, SP_DIFFERENCE_ATARU_MOVED))
    self->moved_until = 0;
  if (self->you->status.active == SP_FORM_ATARU &&
      (connected || !sp_rule_set_follows_wiki(rules, SP_DIFFERENCE_ATARU_SOMERSAULT)))
    somersault(self, foe);
  self->last_direction = toward;
  self->waited = false;
}

static SpBoutFoe *
weakest_adjacent(SpBout *self)
{
  SpBoutFoe *weakest = &self->foes[__builtin_ctz(self->adjacent)];

  SP_FOR_FOES(foe, self, self->adjacent & (self->adjacent - 1))
  if (foe->hp < weakest->hp)
    weakest = foe;
  return weakest;
}

static void
close_in(SpBout *self)
{
  int least = G_MAXINT;

  SP_FOR_FOES(foe, self, self->living)
  {
    const int remoteness = sp_square_remoteness(self->square, foe->square);

    if (remoteness < least) {
      least = remoteness;
      self->last_direction = sp_square_toward(self->square, foe->square);
    }
  }
  sp_bout_move_you(self, sp_square_step(self->square, self->last_direction));
}

void
sp_bout_act(SpBout *self)
{
  const bool is_able = self->paralysis == 0;

  self->steps++;
  self->full_ac = sp_duelist_ac(self->you, self->posture).full;
  if (is_able && !self->posture.saber_off && self->adjacent) {
    self->points -= self->you->attack_cost;
    attack(self, weakest_adjacent(self));
    return;
  }

  self->points -= SP_ACTION_COST;
  self->last_direction = (SpSquare){0, 0};
  if (!is_able)
    return;
  if (self->posture.saber_off)
    self->posture.saber_off = false;
  else if (!self->waited)
    self->waited = true;
  else
    close_in(self);
}

void
sp_bout_try_counter(SpBout *self, SpBoutFoe *foe)
{
  if (sp_random_test(&self->random, self->you->counter_odds) && self->paralysis == 0 &&
      !self->posture.saber_off && SP_HAS(self->adjacent, foe - self->foes))
    strike(self, foe, &self->blows->counter);
}
