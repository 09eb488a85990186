/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/fight/sp-offence.h"
#include "rules/monster/sp-incoming.h"

/* Your attacks and the target's, put together as the figures of one form. */

/* Fills in every figure but attacks to kill, from parts that forms can share. */
void sp_exchange_figures(SpFigures *figures, const SpHero *hero, const SpFormStatus *status,
                         const SpOffence *offence, const SpProtection *protection,
                         SpIncoming *incoming);

/* The same from nothing but the hero, as if @form were selected. */
void sp_hero_means(const SpHero *hero, SpForm form, SpFigures *figures);
