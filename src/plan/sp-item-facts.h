/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-rule-set.h"

/* The key facts of @item for the character of @build, as translated plain text: "1d8 · long sword ·
 * bleed, graze", or "medium · AC 2 · DR 1 · iron". NULL if it has none. */
char *sp_item_facts(const SpItem *item, const SpBuild *build, SpRuleSet rules);

/* "bleed, graze", or an empty string. */
char *sp_item_facts_list_traits(SpTraitSet traits);
