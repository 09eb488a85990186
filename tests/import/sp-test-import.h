/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-writer.h"
#include "import/sp-import.h"
#include "support/sp-test-builds.h"

#include <string.h>

/* Reads @bytes and merges them into @base, which may be NULL. NULL if they are refused. */
static inline SpImport *
sp_test_import_bytes(const char *bytes, gsize length, const SpBuildFile *base, GError **error)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(bytes, (gssize)length, NULL);
  g_autoptr(SpSeen) seen = sp_import_read_stream(stream, NULL, NULL, NULL, error);

  return seen ? sp_import_merge(seen, base, NULL, error) : NULL;
}

/* Imports @text into the build that has @base_members, as in sp_test_json(). */
static inline SpImport *
sp_test_import(const char *text, const char *base_members)
{
  g_autoptr(SpBuildFile) base = base_members ? sp_test_file(base_members) : NULL;
  g_autoptr(GError) error = NULL;
  SpImport *import = sp_test_import_bytes(text, strlen(text), base, &error);

  g_assert_no_error(error);
  return import;
}

/* One line a note: "subject: detail". */
static inline char *
sp_test_dup_notes(const SpImport *import, SpImportNoteKind kind)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < sp_import_notes_count(import->notes, kind); i++) {
    const SpImportNote *note = sp_import_notes_get(import->notes, kind, i);

    g_string_append_printf(text, "%s: %s\n", note->subject, note->detail);
  }
  return g_string_free(text, FALSE);
}

static inline bool
sp_test_has_note(const SpImport *import, SpImportNoteKind kind, const char *part)
{
  g_autofree char *notes = sp_test_dup_notes(import, kind);

  return strstr(notes, part) != NULL;
}

/* Compares standard forms, which shows what differs. */
static inline void
sp_test_assert_imported(const SpImport *import, const char *members)
{
  g_autoptr(SpBuildFile) expected = sp_test_file(members);
  g_autofree char *expected_text = sp_build_write(expected);
  g_autofree char *text = sp_build_write(import->file);

  g_assert_cmpstr(text, ==, expected_text);
}
