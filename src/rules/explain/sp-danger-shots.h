/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/explain/sp-danger-lines.h"

/* Lists what the target's shots do to the hero as it stands, and in each form that deflects them.
 */
void sp_danger_list_shots(SpDangerTable *table, const SpHero *hero);
