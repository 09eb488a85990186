/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-import.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "import/merge/sp-import-body.h"
#include "import/merge/sp-import-character.h"
#include "import/merge/sp-import-gear.h"
#include "import/merge/sp-import-identity.h"
#include "import/merge/sp-import-skills.h"
#include "rules/character/sp-armor.h"
#include "rules/sp-report.h"

#include <glib/gi18n.h>

static void
note_style(const SpItem *weapon, SpImportNotes *notes)
{
  if (weapon->type && (weapon->type->traits & SP_STYLES) != 0)
    sp_import_notes_guess(notes, "weapon", _("Weapon style"),
                          _("The weapon's style is not shown. Taken as none."));
}

static void
compare_dr_by_part(SpImport *self, const SpStatus *shown, const SpFigures *figures)
{
  g_autoptr(GString) list = g_string_new(NULL);

  for (int part = 0; part < SP_N_BODY_PARTS; part++) {
    if (!shown->dr_by_part[part].is_shown)
      continue;
    sp_text_append_entry(list, "%s %d", sp_name(SP_TYPE_BODY_PART, part),
                         shown->dr_by_part[part].value);
    if (shown->dr_by_part[part].value != (int)figures->dr[part])
      g_string_append_printf(list, _(" (%d in the planner)"), (int)figures->dr[part]);
  }
  if (list->len > 0)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ, _("Damage reduction"), "%s", list->str);
}

static void
compare_with_status(SpImport *self, const SpStatus *shown)
{
  /* The status line is of someone standing alone, whatever fight the build plans for. */
  SpBuild build = self->file->build;
  SpFigures figures;

  build.situation.flat_footed = false;
  sp_rules_means(&build, SP_RULES_GAME, build.form, &figures);
  self->ac =
      (SpImportCheck){shown->ac.is_shown, shown->ac.value, (int)figures.values[SP_FIGURE_AC]};
  self->dr =
      (SpImportCheck){shown->dr.is_shown, shown->dr.value, (int)sp_armor_mean_dr(figures.dr)};
  compare_dr_by_part(self, shown, &figures);
}

/* The build in the gear that it was enlightened in, which it may have changed since. */
static SpBuild
dress_as_enlightened(const SpBuildFile *file, const SpSeen *seen)
{
  g_autoptr(SpBuildFile) then = sp_build_file_copy(file);
  g_autoptr(SpImportNotes) unheard = sp_import_notes_new();

  if (seen->enlightened_with.is_whole)
    g_array_unref(sp_import_gear(then, &seen->enlightened_with, false, NULL, unheard));
  return then->build;
}

static void
fill_build(SpImport *self, const SpSeen *seen, const SpImport *earlier)
{
  SpBuild *build = &self->file->build;
  bool is_dumplog = seen->source == SP_SOURCE_DUMPLOG;
  SpBuild then;

  if (!*self->file->name) {
    g_free(self->file->name);
    self->file->name = g_strdup(seen->identity.name);
  }
  sp_import_identity(build, seen, self->notes);
  self->items = sp_import_gear(self->file, &seen->inventory, is_dumplog,
                               earlier ? earlier->items : NULL, self->notes);
  sp_import_attributes(build, seen, self->notes);
  sp_import_skills(build, seen, self->notes);
  then = dress_as_enlightened(self->file, seen);
  sp_import_enlightenment(build, &then, &seen->enlightenment, self->notes);
  sp_import_body(build, &then, seen, self->notes);
  sp_import_form(build, seen, self->notes);
  if (is_dumplog)
    note_style(&build->gear[SP_SLOT_WEAPON], self->notes);
  compare_with_status(self, &seen->status);
}

static void
refuse(const SpImport *self, GError **error)
{
  SpImportNoteKind kind = sp_import_notes_count(self->notes, SP_IMPORT_NOTE_UNRECOGNISED) > 0
                              ? SP_IMPORT_NOTE_UNRECOGNISED
                              : SP_IMPORT_NOTE_LEFT_OUT;
  const char *subject = sp_import_notes_count(self->notes, kind) > 0
                            ? sp_import_notes_get(self->notes, kind, 0)->subject
                            : NULL;
  g_autofree char *quoted = subject && *subject != '"' ? sp_text_quote(subject) : NULL;

  if (self->source == SP_SOURCE_RECORDING)
    g_set_error_literal(error, SP_ERROR, SP_ERROR_INVALID,
                        _("there is no character in it: the recording shows no game of dNetHack"));
  else if (quoted)
    g_set_error(error, SP_ERROR, SP_ERROR_INVALID,
                _("there is no character in it: %s is no status line, skill or item of yours that "
                  "the planner knows"),
                quoted);
  else
    g_set_error_literal(error, SP_ERROR, SP_ERROR_INVALID,
                        _("there is no character in it: it is no dumplog, and has none of "
                          "dNetHack's status lines, items or skills"));
}

bool
sp_import_is_new_character(const SpSeen *seen, const SpBuildFile *open)
{
  SpIdentity own = {0};

  g_return_val_if_fail(seen && open, false);

  if (seen->source != SP_SOURCE_RECORDING)
    return seen->source == SP_SOURCE_DUMPLOG;
  own.role = open->build.character.role->role;
  g_strlcpy(own.name, open->name, sizeof own.name);
  return !*own.name || !*seen->identity.name || sp_identity_differs(&own, &seen->identity);
}

SpBuildFile *
sp_import_new_base(const SpBuildFile *open)
{
  SpBuildFile *file = sp_build_file_new();

  if (open) {
    file->build.target = open->build.target;
    file->build.situation = open->build.situation;
  }
  return file;
}

SpImport *
sp_import_merge(const SpSeen *seen, const SpBuildFile *base, const SpImport *earlier,
                GError **error)
{
  g_autoptr(SpImport) self = NULL;

  g_return_val_if_fail(seen, NULL);

  self = g_new0(SpImport, 1);
  self->source = seen->source;
  self->notes = sp_import_notes_copy(seen->notes);
  self->file = base && seen->source != SP_SOURCE_DUMPLOG ? sp_build_file_copy(base)
                                                         : sp_import_new_base(base);
  fill_build(self, seen, earlier);
  if (self->items->len == 0 && sp_seen_is_blank(seen)) {
    refuse(self, error);
    return NULL;
  }
  if ((!base || seen->source == SP_SOURCE_RECORDING) && !seen->identity.role)
    sp_import_notes_guess(self->notes, "character.role", _("Character"),
                          _("Nothing says who this is. Taken as: %s %s."),
                          self->file->build.character.role->race_adjective,
                          self->file->build.character.role->role_name);
  return g_steal_pointer(&self);
}

void
sp_import_free(SpImport *self)
{
  sp_build_file_free(self->file);
  sp_import_notes_free(self->notes);
  g_array_unref(self->items);
  g_free(self);
}

const char *
sp_import_explain_difference(const SpImport *self)
{
  g_return_val_if_fail(self, NULL);

  if (self->source == SP_SOURCE_DUMPLOG)
    return _("A dumplog does not show the form, a belt's material, or the appearance of a helm, "
             "gloves or boots. These, a spell, and anything not recognised can change AC and DR.");
  return _("The planner's figures are for the whole build, which may have other gear than the "
           "character. The form, a spell, and the appearance of armor can also change AC and DR.");
}
