/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "import/sp-import-notes.h"

typedef struct {
  bool is_shown;
  int value;
} SpShown;

/* What the game's screens say of a character. Figures are as displayed, with gear in them. */
typedef struct {
  /* The player's name; or NULL. */
  char *name;
  /* NULL unless a line says who this is; then the gender and the alignment are shown too. */
  const SpRole *role;
  SpGender gender;
  SpShown alignment;
  SpShown level;
  /* Strength as an index. */
  SpShown attributes[SP_N_ATTRIBUTES];
  SpShown ac;
  SpShown dr;
  SpShown speed;
  /* Rings, spells and the divine kind together. */
  SpShown protection;
  /* The ends of the range that the word for luck stands for. */
  SpShown weakest_luck;
  int strongest_luck;
  bool has_luckstone;
  SpShown skills[SP_N_SKILLS];
} SpShownCharacter;

/* Frees the name. */
void sp_shown_character_clear(SpShownCharacter *self);

/* Whether nothing at all was shown. */
bool sp_shown_character_is_empty(const SpShownCharacter *self);

/* Each takes one line with single spaces, and says whether it was of that kind. */

/* "Vessa, chaotic female incantifier Anachrononaut", or the welcome's "You are a ...". The role
 * stays NULL if the game offers no such character. */
bool sp_shown_character_read_identity(SpShownCharacter *self, const char *line);

/* "St:18/25 Dx:15 ... Chaotic", "AC:8 DR:4 Xp:14/32500". */
bool sp_shown_character_read_status(SpShownCharacter *self, const char *line, SpImportNotes *notes);

/* "You were very fast." */
bool sp_shown_character_read_sentence(SpShownCharacter *self, const char *line);

/* "form II: Makashi [Expert]". */
bool sp_shown_character_read_skill(SpShownCharacter *self, const char *line, SpImportNotes *notes);
