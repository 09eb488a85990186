/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-omissions.h"

/* Adds what the figures leave out about the properties that @subject confers. */
void sp_omissions_add_properties(SpOmissions *self, const char *subject, SpPropertySet properties);

/* The same for the character: its role, its properties, its load and its spells. */
void sp_omissions_add_body(SpOmissions *self, const SpHero *hero);

/* The words for a mark of a role, or NULL if it has none. */
const SpOmissionText *sp_role_mark_text(const char *mark);
