/* SPDX-License-Identifier: MIT */

#pragma once

#include "export/sp-prose.h"
#include "rules/sp-report.h"

/* Adds what is the same in every form: hit points, energy, load, properties and spells. */
void sp_prose_add_body(SpProse *prose, const SpReport *report);
