/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/merge/sp-import-identity.h"

#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

/* Takes the role and race that are shown, with the gender that is shown or else any that fits. */
static bool
set_role(SpCharacter *character, const SpIdentity *shown)
{
  const char *role = shown->role ? shown->role : character->role->role;
  const char *race = shown->race ? shown->race : character->role->race;
  SpGender likeliest = shown->gender.is_shown ? (SpGender)shown->gender.value : character->gender;
  SpGender genders[] = {likeliest, SP_GENDER_FEMALE, SP_GENDER_MALE};

  for (gsize i = 0; i < G_N_ELEMENTS(genders); i++) {
    const SpRole *record = sp_catalogue_find_role(role, race, genders[i], SP_ALIGNMENT_NONE);

    if (record) {
      character->role = record;
      character->gender = genders[i];
      return true;
    }
  }
  return false;
}

static void
set_alignment(SpCharacter *character, SpShown shown, SpImportNotes *notes)
{
  const SpRole *role = character->role;
  SpAlignment likeliest = shown.is_shown ? (SpAlignment)shown.value : character->alignment;
  SpAlignment alignments[] = {likeliest, character->alignment, role->alignments[0]};

  for (gsize i = 0; i < G_N_ELEMENTS(alignments); i++) {
    character->role =
        sp_catalogue_find_role(role->role, role->race, character->gender, alignments[i]);
    character->alignment = alignments[i];
    if (character->role)
      break;
  }
  if (shown.is_shown && character->alignment != likeliest)
    sp_import_notes_guess(
        notes, "character.alignment", _("Alignment"),
        _("%s is shown, which this role and race cannot start with. Taken as %s."),
        sp_name(SP_TYPE_ALIGNMENT, likeliest), sp_name(SP_TYPE_ALIGNMENT, character->alignment));
}

static void
note_character(const SpCharacter *character, const SpIdentity *shown, SpImportNotes *notes)
{
  const SpRole *role = character->role;

  g_autofree char *gender = sp_name_in_sentence(SP_TYPE_GENDER, character->gender);

  sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Character"), "%s %s %s %s",
                      sp_name(SP_TYPE_ALIGNMENT, character->alignment), gender,
                      role->race_adjective, sp_character_role_name(character));
  if (!shown->gender.is_shown &&
      sp_catalogue_find_role(role->role, role->race, SP_GENDER_FEMALE, SP_ALIGNMENT_NONE) &&
      sp_catalogue_find_role(role->role, role->race, SP_GENDER_MALE, SP_ALIGNMENT_NONE))
    sp_import_notes_guess(notes, "character.gender", _("Gender"), _("Not shown. Taken as %s."),
                          gender);
}

void
sp_import_identity(SpBuild *build, const SpSeen *seen, SpImportNotes *notes)
{
  const SpIdentity *shown = &seen->identity;
  SpCharacter *character = &build->character;

  if (!set_role(character, shown))
    sp_import_notes_guess(notes, "character.race", _("Race"),
                          _("The race that is shown does not go with this role. Taken as %s."),
                          character->role->race_name);
  set_alignment(character, shown->alignment, notes);
  if (shown->role)
    note_character(character, shown, notes);

  if (seen->status.level.is_shown) {
    character->level = seen->status.level.value;
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Level"), "%d", character->level);
  } else if (seen->source == SP_SOURCE_DUMPLOG) {
    sp_import_notes_guess(notes, "character.level", _("Level"), _("Not shown. Taken as %d."),
                          character->level);
  }
}
