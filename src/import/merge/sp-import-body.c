/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/merge/sp-import-body.h"

#include "base/sp-text.h"
#include "import/merge/sp-import-hero.h"
#include "rules/character/sp-hero.h"
#include "rules/gear/sp-grants.h"

#include <glib/gi18n.h>

/* Sets a key of the build to a number that was shown, as near as its range allows. */
static void
import_number(SpBuild *build, const char *path, SpShown shown, SpImportNotes *notes)
{
  const SpKey *key = sp_key_find(path);

  if (!shown.is_shown)
    return;
  sp_key_set_int(key, build, CLAMP(shown.value, key->min, key->max));
  if (!sp_key_is_default(key, build))
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, sp_key_label(key), "%d",
                        sp_key_get_int(key, build));
}

static bool
is_ruled_out(const SpEnlightenment *shown, int property)
{
  return shown->is_whole && *sp_property_info(property)->current &&
         !(property == SP_PROPERTY_FLYING &&
           sp_properties_has(shown->properties, SP_PROPERTY_LEVITATION));
}

static bool
shows_breath(const SpEnlightenment *shown, SpCharacter character, const SpBreath *breath)
{
  character.breath = breath;
  for (int property = 0; property < SP_N_PROPERTIES; property++)
    if (sp_properties_has(sp_grant_of_breath(&character), property) &&
        !sp_properties_has(shown->properties, property) && is_ruled_out(shown, property))
      return false;
  return true;
}

/* No screen names a half-dragon's breath, but enlightenment shows what it gives. */
static void
import_breath(SpCharacter *character, const SpSeen *seen, SpImportNotes *notes)
{
  const char *const *ids = character->role->breaths;
  const SpBreath *best = NULL;

  if (!sp_breath_of(character)) {
    character->breath = seen->identity.race ? NULL : character->breath;
    return;
  }
  if (!seen->identity.role && !seen->enlightenment.is_whole)
    return;
  for (; *ids; ids++) {
    const SpBreath *breath =
        sp_catalogue_record(SP_CATALOGUE_BREATHS, sp_table_find(SP_CATALOGUE_BREATHS, *ids));

    if (shows_breath(&seen->enlightenment, *character, breath) &&
        (!best || breath == character->breath))
      best = breath;
  }
  if (!best)
    return;
  character->breath = best;
  sp_import_notes_guess(notes, "character.breath", _("Breath"),
                        _("Not shown. Taken as %s, which fits the resistances that are."),
                        best->name);
}

/* The game gives the weight of all that is carried, or else the capacity that is left. */
static void
import_pack(SpBuild *build, const SpSeen *seen, SpImportNotes *notes)
{
  SpShown spare = seen->enlightenment.spare_capacity;
  SpShown weight = seen->inventory.is_whole ? seen->inventory.weight : (SpShown){false};
  const SpHero hero = sp_import_hero(build);

  if (!weight.is_shown && spare.is_shown)
    weight = sp_shown(hero.load.capacity - spare.value);
  weight.value -= hero.load.gear_weight;
  import_number(build, "character.pack", weight, notes);
}

/* What role, race, breath and gear give. */
static SpPropertySet
find_explained(const SpBuild *geared, const SpCharacter *character)
{
  SpBuild build = *geared;

  build.character.breath = character->breath;
  build.character.intrinsics = (SpPropertySet){0};
  return sp_import_hero(&build).you.properties;
}

/* The game names no source, so whatever nothing else explains is taken as intrinsic. */
static void
import_intrinsics(SpBuild *build, const SpBuild *then, const SpEnlightenment *shown,
                  SpImportNotes *notes)
{
  SpCharacter *character = &build->character;
  SpPropertySet explained =
      sp_properties_union(find_explained(then, character), find_explained(build, character));
  SpPropertySet intrinsics = {0};
  g_autoptr(GString) list = g_string_new(NULL);

  for (int property = 0; property < SP_N_PROPERTIES; property++)
    if (sp_properties_has(shown->properties, property))
      explained = sp_properties_union(explained, sp_property_info(property)->implies);

  for (int property = 0; property < SP_N_PROPERTIES; property++) {
    if (!sp_properties_has(shown->properties, property)) {
      if (sp_properties_has(character->intrinsics, property) && !is_ruled_out(shown, property))
        sp_properties_add(&intrinsics, property);
    } else if (sp_property_info(property)->intrinsic && !sp_properties_has(explained, property)) {
      sp_properties_add(&intrinsics, property);
      sp_text_append_entry(list, "%s", sp_property_info(property)->name);
    }
  }
  character->intrinsics = intrinsics;
  if (list->len > 0)
    sp_import_notes_guess(notes, "character.intrinsics", _("Intrinsics"),
                          _("Your role, race and known gear do not explain %s. Taken as your own, "
                            "though the game does not say for how long."),
                          list->str);
}

static void
import_spells(SpBuild *build, SpIdSet shown, SpImportNotes *notes)
{
  g_autoptr(GString) list = g_string_new(NULL);

  SP_FOR_IDS (index, shown) {
    sp_id_set_put(&build->spells, index, true);
    sp_text_append_entry(list, "%s",
                         ((const SpSpell *)sp_catalogue_record(SP_CATALOGUE_SPELLS, index))->name);
  }
  if (list->len > 0)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Spells"), "%s", list->str);
}

void
sp_import_body(SpBuild *build, const SpBuild *then, const SpSeen *seen, SpImportNotes *notes)
{
  import_number(build, "character.hp", seen->status.body.max_hp, notes);
  import_number(build, "character.insight", seen->enlightenment.insight, notes);
  import_number(build, "character.sanity", seen->enlightenment.sanity, notes);
  import_breath(&build->character, seen, notes);
  import_intrinsics(build, then, &seen->enlightenment, notes);
  import_spells(build, seen->training.spells, notes);
  import_pack(build, seen, notes);
}
