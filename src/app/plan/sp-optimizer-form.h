/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "optimize/outfit/sp-optimizer-options.h"

#include <adwaita.h>

/* Where gear comes from, what is locked, and the AC that is required.
 *
 * Signals:
 *   changed  the player changed one of them */
#define SP_TYPE_OPTIMIZER_FORM (sp_optimizer_form_get_type())
G_DECLARE_FINAL_TYPE(SpOptimizerForm, sp_optimizer_form, SP, OPTIMIZER_FORM, AdwBin)

/* Until the player picks a source, it is the stash if @file has one. Emits nothing. */
void sp_optimizer_form_follow(SpOptimizerForm *self, const SpBuildFile *file);

/* Takes the source that is shown as the player's pick. */
void sp_optimizer_form_keep_source(SpOptimizerForm *self);

/* Fills in those parts of @options. */
void sp_optimizer_form_read(SpOptimizerForm *self, SpOptimizerOptions *options);
