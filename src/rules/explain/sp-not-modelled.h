/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-omissions.h"

/* Each effect of the build or its target that the figures leave out. */
SpOmissions *sp_hero_omissions(const SpHero *hero);

/* Only their sentences. */
GStrv sp_not_modelled(const SpHero *hero);

/* The same for one item, if the build's character had it. */
GStrv sp_not_modelled_item(const SpBuild *build, const SpItem *item);
