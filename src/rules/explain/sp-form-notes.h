/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-form-status.h"

/* What a player is told about a form. All text is translated and plain. */

/* "ring mail is medium armor", or NULL if @body does not block the form. */
char *sp_form_describe_armor_obstacle(SpForm form, const SpItem *body, SpRuleSet rules);

/* "Blocked: ring mail is medium armor. You fight with no form.", or NULL if it is in effect. */
char *sp_form_describe_obstacle(const SpHero *hero, SpForm form);

/* If the form is in effect but its bonus waits on the situation, names the condition ("after a
 * move") and fills @met with a build that meets it. Otherwise NULL. */
const char *sp_form_unmet_condition(const SpHero *hero, SpForm form, SpBuild *met);

/* Sentences on what the form does for this character beside the figures. */
GStrv sp_form_describe_effects(const SpHero *hero, SpForm form);

/* How it gains practice. */
const char *sp_form_describe_training(SpForm form, SpRuleSet rules);
