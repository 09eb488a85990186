/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/ranged/sp-command.h"

/* What a fire command comes to on average. It follows the mean and the variance of the loss from
 * shot to shot, which is exact and far cheaper than adding up distributions. */

typedef struct {
  double shots;
  double hits;
  double damage;
  double ammo;
  double charge;
  /* Of its first shot. The loss is joint with hitting, and the accuracy means nothing for a ray. */
  double first_accuracy;
  double first_hit_chance;
  double first_loss;
} SpVolleyMeans;

typedef struct {
  SpVolleyMeans volleys[2];
  /* The shots, hits, damage, ammunition and charge of both. */
  SpVolleyMeans sum;
  double damage_sd;
  double effect_chance;
} SpFireMeans;

/* For the target as the situation has it. @fire has at least one volley. */
SpFireMeans sp_fire_means(SpArena *arena, const SpFire *fire);
