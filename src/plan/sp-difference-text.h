/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-rule-set.h"

/* What a player is told about one difference, from data/differences.ini. Translated plain text that
 * lives as long as the program. */
typedef struct {
  const char *subject;
  const char *game;
  const char *wiki;
} SpDifferenceText;

/* The words for @difference. The file is read on first use. */
const SpDifferenceText *sp_difference_text(SpDifference difference);
