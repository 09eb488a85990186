/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-exchange.h"

#include "rules/attack/sp-hit-kinds.h"
#include "rules/character/sp-charge.h"

/* The chance that any blow of a command lands or grazes, for a target whose answer needs that. */
static double
connect_chance(const SpHero *hero, const SpFormStatus *status)
{
  if (!hero->build->target.monster->passive.damage)
    return 0;

  const SpOccasion occasion = {hero->build->situation};
  const SpTargetCondition condition = sp_target_condition_at_start(&occasion.situation);
  g_auto(SpArena) arena;
  double all_miss = 1;

  sp_arena_init(&arena);

  const SpSequence sequence = sp_melee_sequence(&arena, hero, status, &occasion);

  for (int i = 0; i < sequence.length; i++) {
    const SpBlow *blow = sequence.blows[i];

    all_miss *= sp_hit_kinds(&arena, blow, sp_blow_accuracy(blow, condition)).miss;
  }
  return (1 - sequence.balk_chance) * CLAMP(1 - all_miss, 0, 1);
}

void
sp_exchange_figures(SpFigures *figures, const SpHero *hero, const SpFormStatus *status,
                    const SpOffence *offence, const SpProtection *protection, SpIncoming *incoming)
{
  const SpBuild *build = hero->build;

  *figures = (SpFigures){
      .active = status->active,
      .values =
          {
              [SP_FIGURE_TO_HIT] = offence->to_hit,
              [SP_FIGURE_HIT_CHANCE] = offence->hit_chance,
              [SP_FIGURE_DAMAGE_PER_HIT] = offence->damage_per_hit,
              [SP_FIGURE_DAMAGE_PER_ATTACK] = offence->damage_per_attack,
              [SP_FIGURE_DAMAGE_SD] = offence->damage_sd,
              [SP_FIGURE_STAGGER_CHANCE] = offence->stagger_chance,
              [SP_FIGURE_KILL_CHANCE] = offence->kill_chance,
              [SP_FIGURE_AC] = sp_protection_ac(protection),
              [SP_FIGURE_COUNTER_CHANCE] = offence->counter_chance,
              [SP_FIGURE_COUNTER_TO_HIT] = offence->counter_to_hit,
              [SP_FIGURE_PROJECTILE_BURN_CHANCE] = sp_form_burn_chance(hero, status),
              [SP_FIGURE_OFFHAND_SHOTS] = offence->offhand_shots,
              [SP_FIGURE_SPEED] = offence->speed,
              [SP_FIGURE_DAMAGE_PER_TURN] = offence->damage_per_turn,
          },
  };
  sp_protection_dr(&build->character, protection, protection->listed_dr, figures->dr);
  sp_protection_dr(&build->character, protection, protection->cover.dr, figures->dr_against_target);
  figures->approximate = offence->sampled;

  const SpRoundMeans round =
      sp_incoming_figures(incoming, status, protection, connect_chance(hero, status), figures);
  const double counters = sp_rounds_per_turn(build) *
                          sp_round_counter_rolls(&round, status->active) * offence->counter_chance;

  figures->values[SP_FIGURE_DAMAGE_PER_TURN] += counters * offence->counter_damage;
  figures->charge = sp_saber_charge(
      hero, status, offence->main_hits_per_turn + counters * offence->counter_hit_chance);
}

void
sp_hero_means(const SpHero *hero, SpForm form, SpFigures *figures)
{
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpFormStatus status = sp_form_status(hero, form);
  const SpOffence offence = sp_offence(&arena, hero, &status, 0, NULL);
  const SpProtection protection = sp_protection(hero, &status, NULL);
  SpIncoming incoming = {&arena, hero};

  sp_exchange_figures(figures, hero, &status, &offence, &protection, &incoming);
}
