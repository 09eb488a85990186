/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

typedef enum {
  SP_SWEEP_INPUT_LEVEL,
  /* Attributes are before gear, and strength is an index. */
  SP_SWEEP_INPUT_DEXTERITY,
  SP_SWEEP_INPUT_STRENGTH,
  SP_SWEEP_INPUT_WEAPON_ENCHANTMENT,
  SP_SWEEP_INPUT_ARMOR_ENCHANTMENT,
  SP_SWEEP_INPUT_ADJACENT,
  SP_SWEEP_INPUT_TARGET_AC,
  /* Each form's own rank, with the saber's skill raised to it where that is lower. */
  SP_SWEEP_INPUT_FORM_SKILL,
} SpSweepInput;
#define SP_N_SWEEP_INPUTS (SP_SWEEP_INPUT_FORM_SKILL + 1)

typedef struct {
  int value;
  SpFigures forms[SP_N_FORMS];
} SpSweepStep;

/* Every figure of every form, as one input runs through its values. */
typedef struct {
  /* The value that the build has. */
  int present;
  /* Of SpSweepStep, rising. Empty if the build lacks the item to enchant. */
  GArray *steps;
} SpSweep;

/* Slow if @options asks for fights. NULL only if cancelled. */
SpSweep *sp_sweep_new(const SpBuild *build, SpReportOptions options, SpSweepInput input,
                      GCancellable *cancellable);
void sp_sweep_free(SpSweep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpSweep, sp_sweep_free)

/* Translated: "Target AC". */
const char *sp_sweep_input_name(SpSweepInput input);
