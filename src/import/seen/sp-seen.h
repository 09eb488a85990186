/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-enlightenment.h"
#include "import/seen/sp-identity.h"
#include "import/seen/sp-inventory.h"
#include "import/seen/sp-status.h"
#include "import/seen/sp-training.h"

typedef enum {
  SP_SOURCE_DUMPLOG,
  SP_SOURCE_SCREENS,
  SP_SOURCE_RECORDING,
} SpSource;

/* The parts of a character, each of which the game shows on a screen of its own. */
typedef enum {
  SP_PART_STATUS,
  SP_PART_IDENTITY,
  SP_PART_INVENTORY,
  SP_PART_SKILLS,
  SP_PART_FORM,
  SP_PART_SPELLS,
  /* What ^X gives away of the resistances. */
  SP_PART_HINTS,
  SP_PART_ENLIGHTENMENT,
} SpPart;
#define SP_N_PARTS (SP_PART_ENLIGHTENMENT + 1)

typedef struct {
  bool is_seen;
  /* In seconds since 1970; 0 where it is not known. */
  gint64 time;
} SpSighting;

/* The latest that the game has shown of one character. The readers of dumplogs, screens and
 * recordings fill it in, and sp_import_merge() makes a build of it. */
typedef struct {
  SpSource source;
  SpIdentity identity;
  SpStatus status;
  SpTraining training;
  SpEnlightenment enlightenment;
  SpInventory inventory;
  /* The whole inventory nearest to the enlightenment, whose gear explains it; or an empty one. */
  SpInventory enlightened_with;
  SpSighting parts[SP_N_PARTS];
  /* The time of what is being read, as in SpSighting. */
  gint64 now;
  /* How many other characters came before this one. */
  guint generation;
  /* What could not be read. */
  SpImportNotes *notes;
} SpSeen;

/* Nothing is seen yet. */
SpSeen *sp_seen_new(SpSource source);

/* A copy that may go to another thread. */
SpSeen *sp_seen_copy(const SpSeen *self);

/* Frees it, with its lines and notes. */
void sp_seen_free(SpSeen *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpSeen, sp_seen_free)

/* Forgets the character, because another has taken its place. */
void sp_seen_start_afresh(SpSeen *self);

/* Notes that @part has just been seen. */
void sp_seen_mark(SpSeen *self, SpPart part);

/* Takes in @identity, and starts afresh if it is someone else's. */
void sp_seen_meet(SpSeen *self, const SpIdentity *identity);

/* Whether nothing of the character has been seen, leaving single items aside. */
bool sp_seen_is_blank(const SpSeen *self);
