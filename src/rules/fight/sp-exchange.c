/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-exchange.h"

void
sp_exchange_figures(SpFigures *figures, const SpHero *hero, const SpFormStatus *status,
                    const SpOffence *offence, const SpProtection *protection,
                    const SpThreat *threat)
{
  const SpBuild *build = hero->build;
  const SpDefence defence = sp_defence(build, protection, threat, NULL);
  const double counters =
      sp_defence_counter_rolls(&defence, status->active) * offence->counter_chance;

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
              [SP_FIGURE_ENEMY_HIT_CHANCE] = defence.enemy_hit_chance,
              [SP_FIGURE_COUNTER_CHANCE] = offence->counter_chance,
              [SP_FIGURE_COUNTER_TO_HIT] = offence->counter_to_hit,
              [SP_FIGURE_PROJECTILE_BURN_CHANCE] = sp_form_burn_chance(hero, status),
              [SP_FIGURE_OFFHAND_SHOTS] = offence->offhand_shots,
              [SP_FIGURE_SPEED] = offence->speed,
              [SP_FIGURE_DAMAGE_PER_TURN] =
                  offence->damage_per_turn + counters * offence->counter_damage,
              [SP_FIGURE_DAMAGE_TAKEN_PER_TURN] = defence.damage_taken_per_turn,
          },
  };
  sp_protection_dr(&build->character, protection, protection->listed_dr, figures->dr);
  sp_protection_dr(&build->character, protection, protection->cover.dr, figures->dr_against_target);
  figures->approximate = sp_defence_approximate(build->target.monster) | offence->sampled;
}

void
sp_hero_means(const SpHero *hero, SpForm form, SpFigures *figures)
{
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpFormStatus status = sp_form_status(hero, form);
  const SpOffence offence = sp_offence(&arena, hero, &status, 0, NULL);
  const SpProtection protection = sp_protection(hero, &status, NULL);
  const SpThreat threat = sp_threat(hero->build, &protection);

  sp_exchange_figures(figures, hero, &status, &offence, &protection, &threat);
}
