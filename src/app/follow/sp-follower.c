/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/follow/sp-follower.h"

#include "app/document/sp-guesses.h"
#include "import/sp-guessed-value.h"
#include "plan/sp-presets.h"

#include <glib/gi18n.h>

struct SpFollower {
  SpFileHost *host;
  bool is_paused;
  /* The build when it was paused, until the first update after that; or NULL. */
  SpBuildFile *before_pause;

  /* The rest are of the last update; all NULL before the first. */
  SpImport *import;
  SpBuildFile *evidence;
  SpImportNotes *evidence_notes;
  SpSighting parts[SP_N_PARTS];
  guint generation;
};

SpFollower *
sp_follower_new(SpFileHost *host)
{
  SpFollower *self;

  g_return_val_if_fail(SP_IS_FILE_HOST(host), NULL);

  self = g_new0(SpFollower, 1);
  self->host = host;
  return self;
}

static void
forget_update(SpFollower *self)
{
  g_clear_pointer(&self->before_pause, sp_build_file_free);
  g_clear_pointer(&self->import, sp_import_free);
  g_clear_pointer(&self->evidence, sp_build_file_free);
  g_clear_pointer(&self->evidence_notes, sp_import_notes_free);
}

void
sp_follower_free(SpFollower *self)
{
  forget_update(self);
  g_free(self);
}

/* The status lines are seen all the time, so only a change in them is news. */
static bool
has_news(const SpFollower *self, const SpSeen *seen, const SpImport *evidence)
{
  if (!self->import || self->before_pause || seen->generation != self->generation ||
      !sp_build_file_equal(evidence->file, self->evidence))
    return true;
  for (int part = 0; part < SP_N_PARTS; part++)
    if (part != SP_PART_STATUS && seen->parts[part].time != self->parts[part].time)
      return true;
  return false;
}

static char *
dup_reasons(const SpImportNotes *notes, const char *key)
{
  GString *reasons = g_string_new(NULL);

  for (guint i = 0; i < sp_import_notes_count(notes, SP_IMPORT_NOTE_GUESSED); i++) {
    const SpImportNote *note = sp_import_notes_get(notes, SP_IMPORT_NOTE_GUESSED, i);

    if (g_strcmp0(note->key, key) == 0)
      g_string_append_printf(reasons, "%s\n%s\n", note->subject, note->detail);
  }
  return g_string_free(reasons, FALSE);
}

/* Puts the player's word in place of each guess that has the same grounds as before. Returns the
 * keys, which @import lends, and a NULL. */
static const char **
keep_settled(const SpFollower *self, SpImport *import, const SpImport *evidence)
{
  SpDocument *document = self->host->document;
  guint count = sp_import_notes_count(import->notes, SP_IMPORT_NOTE_GUESSED);
  const char **keys = g_new0(const char *, count + 1);

  for (guint i = 0, n_keys = 0; self->import && i < count; i++) {
    const char *key = sp_import_notes_get(import->notes, SP_IMPORT_NOTE_GUESSED, i)->key;
    g_autofree char *before = key ? dup_reasons(self->evidence_notes, key) : NULL;
    g_autofree char *now = key ? dup_reasons(evidence->notes, key) : NULL;

    if (key && g_str_equal(before, now) &&
        sp_guesses_is_settled(sp_document_get_guesses(document), key)) {
      sp_guessed_value_copy(key, &import->file->build, sp_document_get_build(document));
      keys[n_keys++] = key;
    }
  }
  return keys;
}

static SpBuildFile *
make_base(const SpFollower *self, bool is_new)
{
  const SpBuildFile *open = sp_document_get_file(self->host->document);
  SpBuildFile *base = is_new ? sp_import_new_base(open) : sp_build_file_copy(open);

  if (!is_new && self->before_pause) {
    const GArray *stash = self->before_pause->stash;

    memcpy(base->build.gear, self->before_pause->build.gear, sizeof base->build.gear);
    g_array_append_vals(g_array_set_size(base->stash, 0), stash->data, stash->len);
  }
  return base;
}

void
sp_follower_update(SpFollower *self, const SpSeen *seen, const SpImport *evidence)
{
  SpDocument *document;
  g_autoptr(SpBuildFile) base = NULL;
  g_autofree const char **settled = NULL;
  bool had_character;
  bool is_new;
  SpImport *import;

  g_return_if_fail(self && seen && evidence);

  if (self->is_paused || !has_news(self, seen, evidence))
    return;
  document = self->host->document;
  had_character = self->import != NULL;
  is_new = had_character ? seen->generation != self->generation
                         : sp_import_is_new_character(seen, sp_document_get_file(document));
  base = make_base(self, is_new);
  if (is_new)
    forget_update(self);
  import = sp_import_merge(seen, base, self->import, NULL);
  g_return_if_fail(import);
  settled = keep_settled(self, import, evidence);

  /* Save must not write one character over another's file. */
  if (is_new) {
    sp_presets_leave_example_fight(&import->file->build);
    sp_document_leave_file(document);
    sp_file_host_set_origin(self->host, NULL, NULL);
  }
  sp_document_update_file(document, import->file);
  sp_guesses_replace(sp_document_get_guesses(document), import->notes, settled);
  if (is_new && had_character)
    sp_document_say(document, _("The log has gone on to another character."), true);

  forget_update(self);
  self->import = import;
  self->evidence = sp_build_file_copy(evidence->file);
  self->evidence_notes = sp_import_notes_copy(evidence->notes);
  self->generation = seen->generation;
  memcpy(self->parts, seen->parts, sizeof self->parts);
}

void
sp_follower_set_paused(SpFollower *self, bool is_paused)
{
  g_return_if_fail(self);

  self->is_paused = is_paused;
  if (is_paused && !self->before_pause)
    self->before_pause = sp_build_file_copy(sp_document_get_file(self->host->document));
}

const SpImport *
sp_follower_get_import(const SpFollower *self)
{
  return self->import;
}
