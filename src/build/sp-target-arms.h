/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* What the target holds. A hand that is empty has no item. */
typedef struct {
  SpItem weapon;
  SpItem offhand;
  bool shield;
  /* It holds its usual kit, and not a weapon that the build states. */
  bool is_kit;
} SpTargetArms;

/* The stated weapon; else a lightsaber, if the situation says so; else a geared target's kit. */
SpTargetArms sp_build_target_arms(const SpBuild *self);

/* Whether the target's main weapon is a lit saber, however it came by it. */
bool sp_build_target_has_saber(const SpBuild *self);

/* An item of a monster's kit or shot. */
SpItem sp_item_of_kit(const SpKitItem *kit);
