/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

/* Strength is kept as an index: 3 to 18 as written, a step for each five percent up to 38 for the
 * top of 18, then 39 to 45 for 19 to 25. */
enum {
  SP_ATTRIBUTE_MIN = 3,
  SP_ATTRIBUTE_MAX = 25,
  SP_STRENGTH_INDEX_MAX = 45,
};

/* The index of a strength written without a percentile. */
int sp_strength_from_plain(int strength);

/* The strength with its percentile dropped. */
int sp_strength_to_plain(int index);

/* The scale on which the game counts strength for carrying and throwing. On it, a strength of 22 is
 * less than one of 21. */
int sp_strength_to_lifting(int index);

/* Whether the index is written with a slash, as in "18/50". */
bool sp_strength_has_percentile(int index);

/* Reads a strength as the game writes it. Percentiles round down to fives. */
bool sp_strength_parse(const char *text, int *index);

/* An index as the game writes it: "17", "18/50", "19". */
char *sp_strength_to_string(int index);

/* Any attribute as the game writes it; strength is given as an index. */
char *sp_attribute_to_string(SpAttribute attribute, int value);
