/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/ranged/sp-command.h"
#include "rules/sp-figures.h"

/* The figures of your own attacks, which owe nothing to your defence. */
typedef struct {
  double to_hit;
  double hit_chance;
  double damage_per_hit;
  double stagger_chance;
  double damage_per_attack;
  double damage_sd;
  double kill_chance;
  double speed;
  /* Movement points for one command, and the mean that Juyo gives back. */
  int cost;
  double refund;
  /* Without counters. */
  double damage_per_turn;
  /* The blows of the main weapon that land in a turn, without counters. */
  double main_hits_per_turn;
  /* The mean size of the volley of a gun in the off hand. */
  double offhand_shots;
  double counter_chance;
  double counter_to_hit;
  double counter_hit_chance;
  /* The mean loss to one counter; 0 where there are none. */
  double counter_damage;
  /* The figures that were too much work to get exactly. */
  SpFigureSet sampled;
} SpOffence;

/* If @damage is given, it gets the loss to one command, in @arena. */
SpOffence sp_offence(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                     SpTraitSet without_traits, SpDist *damage);
