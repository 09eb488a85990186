/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* The parts of a comparison of builds. */
typedef enum {
  /* Of each build in its own selected form. */
  SP_COMPARISON_SECTION_FIGURES,
  /* Hit points, load, properties and spells. */
  SP_COMPARISON_SECTION_BODY,
  SP_COMPARISON_SECTION_SHOOTING,
  /* Damage per turn, form by form. */
  SP_COMPARISON_SECTION_FORMS,
  SP_COMPARISON_SECTION_CHARACTER,
  SP_COMPARISON_SECTION_SKILLS,
  SP_COMPARISON_SECTION_GEAR,
  SP_COMPARISON_SECTION_FIGHT,
  /* What the game would not allow, and what the figures leave out. */
  SP_COMPARISON_SECTION_CAVEATS,
} SpComparisonSection;

/* One thing that a player sets in a build, as a comparison lists it: a key, a skill or a slot. */
typedef struct {
  SpComparisonSection section;
  /* Translated. */
  const char *label;
  const SpKey *key;
  /* Which skill or slot it is, where the key stands for all of them. */
  int index;
} SpInput;

/* A GArray of SpInput that covers all of a build, section by section. */
GArray *sp_inputs_new(void);

/* Its value in @build, as translated plain text. */
char *sp_input_describe(const SpInput *self, const SpBuild *build);

/* Whether two builds have the same value. */
bool sp_input_equal(const SpInput *self, const SpBuild *build, const SpBuild *other);

/* Its value as a number of which more is better, or 0 if it is no such thing. */
int sp_input_measure(const SpInput *self, const SpBuild *build);

/* Gives @build the value that @source has. */
void sp_input_copy(const SpInput *self, const SpBuild *source, SpBuild *build);
