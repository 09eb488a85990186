/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-form-status.h"
#include "rules/sp-figures.h"

/* What the saber in the main hand uses, if @hits of its blows land in a turn. */
SpCharge sp_saber_charge(const SpHero *hero, const SpFormStatus *status, double hits);
