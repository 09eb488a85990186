/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* The hero that the game would show for @build, which must outlive it. */
static inline SpHero
sp_import_hero(const SpBuild *build)
{
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);
  return hero;
}
