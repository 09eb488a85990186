/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-offence.h"

#include "rules/character/sp-speed.h"

static const SpFigureSet OF_FIRST_BLOW = SP_BIT(SP_FIGURE_HIT_CHANCE) |
                                         SP_BIT(SP_FIGURE_DAMAGE_PER_HIT) |
                                         SP_BIT(SP_FIGURE_STAGGER_CHANCE);
static const SpFigureSet OF_ALL_BLOWS =
    SP_BIT(SP_FIGURE_DAMAGE_PER_ATTACK) | SP_BIT(SP_FIGURE_DAMAGE_SD) |
    SP_BIT(SP_FIGURE_KILL_CHANCE) | SP_BIT(SP_FIGURE_DAMAGE_PER_TURN);

static int
form_to_hit(const SpHero *hero, const SpFormStatus *status, bool counter)
{
  SpSum sum = {0};

  sp_form_add_to_hit(hero, status, counter, &sum);
  return sum.total;
}

static void
add_counters(SpOffence *self, SpArena *arena, const SpHero *hero, const SpFormStatus *status,
             SpOccasion occasion, const SpSequence *sequence)
{
  const SpBlowContext *context = &sequence->blows[0]->context;
  const int change = form_to_hit(hero, status, true) - form_to_hit(hero, status, false) -
                     sequence->extra_accuracy[0];
  const SpPower *own = sp_powers_last(context->weapon, SP_EFFECT_COUNTER, &context->scene);

  self->counter_to_hit = self->to_hit + (1 - sequence->blows[0]->sure_miss) * change;
  self->counter_chance = own ? own->chance : sp_form_counter_chance(status);
  if (self->counter_chance <= 0)
    return;

  occasion.counter = true;
  occasion.situation.target_attacked = true;

  const SpSequence counter = sp_command_sequence(arena, hero, status, &occasion);
  const SpTally tally = sp_tally(arena, &counter, 1, hero->effort);

  self->counter_hit_chance = tally.first.land_chance;
  self->counter_damage = sp_dist_mean(tally.loss);
  self->sampled |= SP_BIT_IF(tally.is_sampled, SP_FIGURE_DAMAGE_PER_TURN);
}

SpOffence
sp_offence(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
           SpTraitSet without_traits, SpDist *damage)
{
  const SpOccasion occasion = {hero->build->situation, .without_traits = without_traits};
  const SpSequence sequence = sp_command_sequence(arena, hero, status, &occasion);
  const SpTally tally = sp_tally(arena, &sequence, sequence.length, hero->effort);
  const SpDist loss = tally.loss;
  const double landing = tally.first.land_chance;
  SpOffence self = {
      .to_hit = tally.first.mean_accuracy,
      .hit_chance = MIN(1, landing),
      .damage_per_hit = sp_tally_loss_per_hit(&tally),
      .stagger_chance = landing > 0 ? tally.first.landed_stagger_chance / landing : 0,
      .kill_chance = tally.kill_chance,
      .damage_per_attack = sp_dist_mean(loss),
      .damage_sd = sp_dist_sd(loss),
      .speed = sp_speed(hero, status, NULL),
      .cost = sp_attack_cost(hero, status, without_traits, NULL),
      .refund = tally.refund,
      .offhand_shots = sp_command_shots(&sequence),
      .sampled =
          (tally.is_sampled ? OF_ALL_BLOWS : 0) | (tally.first_is_sampled ? OF_FIRST_BLOW : 0),
  };
  const double commands = self.speed / MAX(1, self.cost - self.refund);

  self.damage_per_turn = commands * self.damage_per_attack;
  self.main_hits_per_turn = commands * tally.main_hits;
  add_counters(&self, arena, hero, status, occasion, &sequence);
  if (damage)
    *damage = loss;
  return self;
}
