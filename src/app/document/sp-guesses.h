/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "import/sp-import-notes.h"

/* The values that an import had to guess. A guess stands until the player confirms it, and only
 * while the build has the value that was guessed. Keys are those of SpImportNote.
 *
 * Signals:
 *   changed   a guess was made or confirmed, or the build changed under one */
#define SP_TYPE_GUESSES (sp_guesses_get_type())
G_DECLARE_FINAL_TYPE(SpGuesses, sp_guesses, SP, GUESSES, GObject)

/* Lends the guesses about the document's build. Loading another build forgets them. */
SpGuesses *sp_document_get_guesses(SpDocument *document);

/* Why the value of @key is a guess, in whole sentences; NULL if it is none. */
const char *sp_guesses_find(SpGuesses *self, const char *key);

/* The player says that the value is right. */
void sp_guesses_confirm(SpGuesses *self, const char *key);

/* Whether @key was guessed, and the player has since confirmed or changed it. */
bool sp_guesses_is_settled(SpGuesses *self, const char *key);

/* Marks each guess among @notes, at the value that the build has now. */
void sp_guesses_add(SpGuesses *self, const SpImportNotes *notes);

/* The same, but forgets every other guess, and takes the keys in @settled as confirmed. @settled
 * ends with a NULL, or is NULL. */
void sp_guesses_replace(SpGuesses *self, const SpImportNotes *notes, const char *const *settled);
