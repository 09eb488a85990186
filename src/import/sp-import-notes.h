/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

typedef enum {
  /* It may matter to the figures, and is missing from the build. */
  SP_IMPORT_NOTE_UNRECOGNISED,
  SP_IMPORT_NOTE_GUESSED,
  SP_IMPORT_NOTE_READ,
  /* Food, potions and whatever else a build has no place for. */
  SP_IMPORT_NOTE_LEFT_OUT,
} SpImportNoteKind;
#define SP_N_IMPORT_NOTE_KINDS (SP_IMPORT_NOTE_LEFT_OUT + 1)

/* Both parts are plain text, and may hold a user's words. */
typedef struct {
  /* What it is about: "Strength", or a line of the text. */
  char *subject;
  /* Translated; may be empty. */
  char *detail;
  /* For a guess, the key of the build that it is about, as a path in the file: "character.luck",
   * "skills.shien", "armor.body", "rings.0". Otherwise NULL. */
  char *key;
} SpImportNote;

/* What an import tells the player. */
typedef struct SpImportNotes SpImportNotes;

/* An empty list of notes. */
SpImportNotes *sp_import_notes_new(void);

/* A list with the same notes. */
SpImportNotes *sp_import_notes_copy(const SpImportNotes *self);

/* Frees the list and its notes. */
void sp_import_notes_free(SpImportNotes *self);

/* Adds a note on @subject, with the detail that @format makes. */
void sp_import_notes_add(SpImportNotes *self, SpImportNoteKind kind, const char *subject,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);

/* The same for what may be seen again and again: a repeat is dropped, and so is all past the first
 * few hundred. */
void sp_import_notes_add_once(SpImportNotes *self, SpImportNoteKind kind, const char *subject,
                              const char *detail);

/* Adds a guess at the value of @key, which may be NULL; see SpImportNote. */
void sp_import_notes_guess(SpImportNotes *self, const char *key, const char *subject,
                           const char *format, ...) G_GNUC_PRINTF(4, 5);

/* How many notes there are of @kind. */
guint sp_import_notes_count(const SpImportNotes *self, SpImportNoteKind kind);

/* The note of @kind at @index, in the order in which they were added. */
const SpImportNote *sp_import_notes_get(const SpImportNotes *self, SpImportNoteKind kind,
                                        guint index);

/* Translated, as a heading: "Not recognised". */
const char *sp_import_note_kind_name(SpImportNoteKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpImportNotes, sp_import_notes_free)
