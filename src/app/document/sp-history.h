/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

enum {
  /* Older steps are forgotten. */
  SP_HISTORY_MAX = 200,
};

/* Edits of one kind that follow each other make a single step. */
typedef enum {
  SP_EDIT_ALONE,
  SP_EDIT_NAME,
  SP_EDIT_NOTES,
  /* News of a game that is followed. */
  SP_EDIT_GAME,
} SpEditKind;

/* A build file, with the steps that Undo and Redo lead to. Only its functions change it. */
typedef struct {
  SpBuildFile *present;
  /* Of SpBuildFile, the nearest first. */
  GQueue past;
  GQueue future;
  SpEditKind last_edit;
} SpHistory;

/* Starts afresh on a copy of @file, with no steps. @self may be all zeroes. */
void sp_history_start(SpHistory *self, const SpBuildFile *file);

/* Frees all that it holds. */
void sp_history_clear(SpHistory *self);

/* Makes a copy of @file the present one. False, and no step, if nothing differs. */
bool sp_history_commit(SpHistory *self, const SpBuildFile *file, SpEditKind kind);

/* Makes the next edit a step of its own, whatever its kind. */
void sp_history_end_step(SpHistory *self);

/* Each is false if there is no such step. */
bool sp_history_undo(SpHistory *self);
bool sp_history_redo(SpHistory *self);
