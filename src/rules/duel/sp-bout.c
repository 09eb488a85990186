/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-bout.h"

#include "rules/character/sp-speed.h"

enum {
  NEVER = -1,
  /* From this maximum on, a foe gains less from a soul. */
  GREAT_SOUL_HP = 300,
  /* The touch of death kills only those who have fewer hit points. */
  DEATH_TOUCH_HP = 100,
};

const SpSquare sp_compass[SP_MAX_FOES] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                          {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static const SpSquare STARTING_SQUARES[SP_MAX_FOES] = {{1, 0}, {1, -1},  {1, 1},  {0, -1},
                                                       {0, 1}, {-1, -1}, {-1, 1}, {-1, 0}};

static void
set_adjacent(SpBout *self, const SpBoutFoe *foe, bool adjacent)
{
  const SpFoeSet bit = SP_BIT(foe - self->foes);

  self->posture.adjacent += adjacent - ((self->adjacent & bit) != 0);
  self->adjacent = adjacent ? self->adjacent | bit : self->adjacent & ~bit;
}

static void
apply_situation(SpBout *self, const SpSituation *situation)
{
  SpBoutFoe *first = &self->foes[0];
  const SpHeading at_you = {sp_square_toward(first->square, self->square), 0};

  first->condition = sp_target_condition_at_start(situation);
  first->lost = first->condition.unaware;
  first->attacked = situation->target_attacked;
  if (situation->target_attacked)
    first->aim = at_you;
  if (situation->target_approached)
    first->step = at_you;
  self->moved_until = NEVER;
  self->last_direction = (SpSquare){0, situation->moved};
  if (situation->moved)
    sp_bout_move_you(self, self->square);
}

void
sp_bout_start(SpBout *self)
{
  const int hp = self->you->hero->target.hp;

  self->turn = self->headings_from = 0;
  self->n_foes = self->you->start.adjacent;
  self->living = self->adjacent = SP_BIT(self->n_foes) - 1;
  self->darkness_made = self->waited = false;
  self->hp = self->you->max_hp;
  self->regained = self->paralysis = 0;
  self->points = sp_random_below(&self->random, SP_ACTION_COST);
  self->square = (SpSquare){0, 0};
  self->posture = (SpPosture){.adjacent = self->n_foes};
  self->full_ac = sp_duelist_ac(self->you, self->posture).full;
  for (int i = 0; i < self->n_foes; i++)
    self->foes[i] = (SpBoutFoe){
        .hp = hp,
        .max_hp = hp,
        .points = sp_random_below(&self->random, SP_ACTION_COST),
        .square = STARTING_SQUARES[i],
        .aim.turn = NEVER,
        .step.turn = NEVER,
    };
  apply_situation(self, &self->you->start);
}

SpBoutFoe *
sp_bout_foe_at(SpBout *self, SpSquare square)
{
  SP_FOR_FOES(foe, self, self->living)
  if (sp_square_equal(foe->square, square))
    return foe;
  return NULL;
}

/* The game remembers a move through the next turn. By the wiki, only your next attack ends it. */
void
sp_bout_move_you(SpBout *self, SpSquare square)
{
  const bool by_wiki = sp_rule_set_follows_wiki(self->you->hero->rules, SP_DIFFERENCE_ATARU_MOVED);

  self->square = square;
  self->moved_until = by_wiki ? G_MAXINT : self->turn + 1;
  SP_FOR_FOES(foe, self, self->living)
  set_adjacent(self, foe, sp_square_distance(square, foe->square) == 1);
}

void
sp_bout_move_foe(SpBout *self, SpBoutFoe *foe, SpSquare square)
{
  foe->square = square;
  set_adjacent(self, foe, sp_square_distance(square, self->square) == 1);
}

void
sp_bout_kill(SpBout *self, SpBoutFoe *foe)
{
  foe->hp = 0;
  self->living &= ~SP_BIT(foe - self->foes);
  set_adjacent(self, foe, false);
  SP_FOR_FOES(kin, self, self->kind->soul[0].whole > 0 ? self->living : 0)
  {
    const int gain = sp_random_round(&self->random, self->kind->soul[kin->max_hp >= GREAT_SOUL_HP]);

    kin->hp += gain;
    kin->max_hp += gain;
  }
}

void
sp_bout_suffer(SpBout *self, const SpMishap *mishap)
{
  bool dies = false;

  switch (mishap->kind) {
  case SP_MISHAP_DAMAGE:
    sp_bout_hurt_you(self, sp_random_round(&self->random, mishap->amount), mishap->cause);
    break;
  case SP_MISHAP_DEATH:
    dies = true;
    break;
  case SP_MISHAP_DEATH_TOUCH:
    dies = self->hp < DEATH_TOUCH_HP;
    break;
  case SP_MISHAP_BRAIN_EATEN:
    self->posture.eaten += sp_random_draw(&self->random, mishap->roll).value;
    self->posture.eaten = MIN(self->posture.eaten, SP_MAX_EATEN);
    dies = self->posture.eaten >= self->you->fatal_eaten;
    break;
  case SP_MISHAP_PARALYSIS:
    if (self->paralysis == 0)
      self->paralysis = sp_random_dice(&self->random, mishap->turns);
    self->posture.paralyzed = self->paralysis > 0;
    break;
  case SP_MISHAP_DARKNESS:
    self->posture.saber_off = self->you->holds_lit_saber;
    break;
  case SP_MISHAP_FOE_HEALS:
  case SP_MISHAP_NONE:
    break;
  }
  if (dies)
    sp_bout_hurt_you(self, self->hp, mishap->cause);
}
