/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

#include <gio/gio.h>

/* Unsaved work, kept in the state folder. Each draft has a lock that its window holds, so one whose
 * lock is free was left by a program that crashed or was killed. */

typedef struct {
  /* NULL if it cannot be read, and then @error says why. */
  SpBuildFile *file;
  GError *error;
  /* Where the draft itself is. */
  char *path;
  /* The file that the work is on, and its state when it was opened; both may be NULL. */
  GFile *location;
  char *etag;
  GDateTime *time;

  /*< private >*/
  char *id;
  int lock;
} SpDraft;

/* The latest draft that was left behind, which no other window gets while this is held; or NULL. */
SpDraft *sp_draft_claim(void);

/* Leaves it on disk for later. */
void sp_draft_free(SpDraft *self);

/* Removes it from the disk. It is still to be freed. */
void sp_draft_discard(SpDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpDraft, sp_draft_free)

/* One window's draft. It is written off the main thread, in order. */
typedef struct SpDrafts SpDrafts;

/* Called on the main thread as soon as a draft could not be kept. */
typedef void (*SpDraftFailedFunc)(const GError *error, gpointer data);

/* It has nothing on disk until there is something to keep. */
SpDrafts *sp_drafts_new(SpDraftFailedFunc failed, gpointer data);

/* Clears it first. */
void sp_drafts_free(SpDrafts *self);

/* Replaces the draft with @file, which is work on @location in the state @etag; those two may be
 * NULL. If that fails, the earlier draft stays. */
void sp_drafts_keep(SpDrafts *self, const SpBuildFile *file, GFile *location, const char *etag);

/* Waits for any write, and removes the draft. */
void sp_drafts_clear(SpDrafts *self);

/* Goes on with @draft as this window's, so that it is never off the disk. */
void sp_drafts_adopt(SpDrafts *self, SpDraft *draft);
