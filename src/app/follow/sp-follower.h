/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"
#include "import/sp-import.h"

/* Keeps a document's build in step with what is seen of a game. */
typedef struct SpFollower SpFollower;

/* @host must outlive it. */
SpFollower *sp_follower_new(SpFileHost *host);

/* Frees it, and leaves the build as it is. */
void sp_follower_free(SpFollower *self);

/* Merges @seen into the build, if it has news. @evidence is the import of @seen into no build.
 * A run of updates is one step to undo, but another character starts a step and a file of its own.
 * What the player has settled stays until the game says something else about it. */
void sp_follower_update(SpFollower *self, const SpSeen *seen, const SpImport *evidence);

/* While it is paused, updates do nothing. The first one afterwards puts back the gear that the
 * player has changed meanwhile, in a step of its own. */
void sp_follower_set_paused(SpFollower *self, bool is_paused);

/* Lends the last import that reached the build; or NULL. */
const SpImport *sp_follower_get_import(const SpFollower *self);
