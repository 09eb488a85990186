/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-comparison.h"

/* One thing that a player sets in a build, as a comparison lists it. */
typedef struct SpInput SpInput;
struct SpInput {
  SpComparisonSection section;
  /* Translated. */
  const char *label;
  /* Its value in @build, as translated plain text. */
  char *(*describe)(const SpInput *self, const SpBuild *build);
  /* Where it lies in an SpBuild. */
  gsize offset;
  gsize size;
  /* Which attribute or skill it is, where it is one. */
  int index;
  /* Its value as a number of which more is better, or NULL if it is no such thing. */
  int (*measure)(const SpInput *self, const SpBuild *build);
};

/* A GArray of SpInput that covers all of a build, section by section. */
GArray *sp_inputs_new(void);

/* Gives @build the value that @source has. */
void sp_input_copy(const SpInput *self, const SpBuild *source, SpBuild *build);
