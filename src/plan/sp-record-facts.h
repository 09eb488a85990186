/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-rule-set.h"

/* What a player who chooses the record at @index of @table should know of it, for the character of
 * @build: of a property, a breath, a spell, or what an item can have added. Translated plain text,
 * or NULL if its name says it all. */
char *sp_record_facts(SpCatalogueTable table, int index, const SpBuild *build, SpRuleSet rules);
