/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-import-notes.h"

#include <glib/gi18n.h>

enum {
  MAX_REPEATABLE_NOTES = 200,
};

struct SpImportNotes {
  /* Of SpImportNote, in the order they were added. */
  GArray *by_kind[SP_N_IMPORT_NOTE_KINDS];
};

static void
clear_note(gpointer data)
{
  SpImportNote *note = data;

  g_free(note->subject);
  g_free(note->detail);
  g_free(note->key);
}

SpImportNotes *
sp_import_notes_new(void)
{
  SpImportNotes *self = g_new0(SpImportNotes, 1);

  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++) {
    self->by_kind[kind] = g_array_new(FALSE, FALSE, sizeof(SpImportNote));
    g_array_set_clear_func(self->by_kind[kind], clear_note);
  }
  return self;
}

SpImportNotes *
sp_import_notes_copy(const SpImportNotes *self)
{
  SpImportNotes *copy = sp_import_notes_new();

  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++) {
    for (guint i = 0; i < self->by_kind[kind]->len; i++) {
      const SpImportNote *note = sp_import_notes_get(self, kind, i);
      SpImportNote same = {g_strdup(note->subject), g_strdup(note->detail), g_strdup(note->key)};

      g_array_append_val(copy->by_kind[kind], same);
    }
  }
  return copy;
}

void
sp_import_notes_free(SpImportNotes *self)
{
  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++)
    g_array_unref(self->by_kind[kind]);
  g_free(self);
}

void
sp_import_notes_add(SpImportNotes *self, SpImportNoteKind kind, const char *subject,
                    const char *format, ...)
{
  SpImportNote note = {.subject = g_strdup(subject)};
  va_list arguments;

  va_start(arguments, format);
  note.detail = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_array_append_val(self->by_kind[kind], note);
}

void
sp_import_notes_add_once(SpImportNotes *self, SpImportNoteKind kind, const char *subject,
                         const char *detail)
{
  if (self->by_kind[kind]->len >= MAX_REPEATABLE_NOTES)
    return;
  for (guint i = 0; i < self->by_kind[kind]->len; i++)
    if (g_str_equal(sp_import_notes_get(self, kind, i)->subject, subject))
      return;
  sp_import_notes_add(self, kind, subject, "%s", detail);
}

void
sp_import_notes_guess(SpImportNotes *self, const char *key, const char *subject, const char *format,
                      ...)
{
  SpImportNote note = {.subject = g_strdup(subject), .key = g_strdup(key)};
  va_list arguments;

  va_start(arguments, format);
  note.detail = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_array_append_val(self->by_kind[SP_IMPORT_NOTE_GUESSED], note);
}

guint
sp_import_notes_count(const SpImportNotes *self, SpImportNoteKind kind)
{
  g_return_val_if_fail(self && kind < SP_N_IMPORT_NOTE_KINDS, 0);

  return self->by_kind[kind]->len;
}

const SpImportNote *
sp_import_notes_get(const SpImportNotes *self, SpImportNoteKind kind, guint index)
{
  g_return_val_if_fail(index < self->by_kind[kind]->len, NULL);

  return &g_array_index(self->by_kind[kind], SpImportNote, index);
}

const char *
sp_import_note_kind_name(SpImportNoteKind kind)
{
  static const char *const names[SP_N_IMPORT_NOTE_KINDS] = {
      [SP_IMPORT_NOTE_UNRECOGNISED] = N_("Not recognised"),
      [SP_IMPORT_NOTE_GUESSED] = N_("Guessed"),
      [SP_IMPORT_NOTE_READ] = N_("Read"),
      [SP_IMPORT_NOTE_LEFT_OUT] = N_("Not part of a build"),
  };

  return _(names[kind]);
}
