/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-catalogue.h"
#include "import/seen/sp-shown.h"

enum {
  /* The game's own limit is 32. */
  SP_PLAYER_NAME_BYTES = 128,
};

/* Who the character is, as far as it is known. A plain value. */
typedef struct {
  /* Empty until it is shown. */
  char name[SP_PLAYER_NAME_BYTES];
  /* Ids, or NULL. */
  const char *role;
  const char *race;
  SpShown gender;
  SpShown alignment;
} SpIdentity;

/* Each reader takes one line with single spaces, and says whether it was of that kind. */

/* A dumplog's "Vessa, chaotic female incantifier Anachrononaut". The role stays NULL if the game
 * offers no such character. */
bool sp_identity_read_opening(SpIdentity *self, const char *line);

/* "Hello Vessa, welcome to dNetHack! You are a ...", or "Hello Vessa, the ..., welcome back". */
bool sp_identity_read_welcome(SpIdentity *self, const char *line);

/* A line of the ^X menu: "race : elf". */
bool sp_identity_read_field(SpIdentity *self, const char *line);

/* The start of the status lines: "Vessa the Rebel Leader", or "Vessa the Chaotic Elf Rebel". */
bool sp_identity_read_title(SpIdentity *self, const char *line);

/* Moves *@at past an alignment, and the spaces after it. */
bool sp_skip_alignment(const char **at, SpShown *alignment);

/* Whether the two cannot be one character. */
bool sp_identity_differs(const SpIdentity *self, const SpIdentity *other);

/* Takes all that @later shows. */
void sp_identity_update(SpIdentity *self, const SpIdentity *later);
