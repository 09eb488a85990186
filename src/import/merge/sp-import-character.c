/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/merge/sp-import-character.h"

#include "catalogue/sp-names.h"
#include "import/merge/sp-import-hero.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum {
  /* What an attribute that gear hides is taken for, if the race allows it. */
  USUAL_ATTRIBUTE = 18,
  /* Weights that order the candidates for a base value. */
  COST_OF_ILLEGAL = 100,
  COST_OF_MISMATCH = 1000,
  LUCKSTONE_LUCK = 3,
};

static bool
race_allows(const SpRole *role, SpAttribute attribute, int value)
{
  return value >= role->attribute_min[attribute] && value <= role->attribute_max[attribute];
}

/* Sets the base value that comes nearest to @shown, and returns how many give it exactly. */
static int
fit_attribute(SpBuild *build, SpAttribute attribute, int shown, int likeliest)
{
  int *base = &build->character.attributes[attribute];
  int max = attribute == SP_ATTRIBUTE_STR ? SP_STRENGTH_INDEX_MAX : SP_ATTRIBUTE_MAX;
  int best = *base;
  int best_cost = G_MAXINT;
  int n_exact = 0;

  for (*base = SP_ATTRIBUTE_MIN; *base <= max; (*base)++) {
    int mismatch = abs(sp_import_hero(build).attributes[attribute] - shown);
    int cost = mismatch * COST_OF_MISMATCH + abs(*base - likeliest) +
               (race_allows(build->character.role, attribute, *base) ? 0 : COST_OF_ILLEGAL);

    n_exact += mismatch == 0;
    if (cost < best_cost) {
      best = *base;
      best_cost = cost;
    }
  }
  *base = best;
  return n_exact;
}

static char *
dup_attribute_key(SpAttribute attribute)
{
  return g_strconcat("character.attributes.", sp_enum_id(SP_TYPE_ATTRIBUTE, attribute), NULL);
}

static void
import_attribute(SpBuild *build, const SpSeen *seen, SpAttribute attribute, SpImportNotes *notes)
{
  const char *name = sp_name(SP_TYPE_ATTRIBUTE, attribute);
  g_autofree char *key = dup_attribute_key(attribute);
  const int *base = &build->character.attributes[attribute];
  int shown = seen->status.body.attributes[attribute].value;
  bool is_unstated =
      seen->source != SP_SOURCE_SCREENS && sp_key_is_default(sp_key_find(key), build);
  int n_exact = fit_attribute(build, attribute, shown, is_unstated ? USUAL_ATTRIBUTE : *base);
  g_autofree char *shown_text = sp_attribute_to_string(attribute, shown);
  g_autofree char *base_text = sp_attribute_to_string(attribute, *base);

  if (n_exact == 0)
    sp_import_notes_guess(notes, key, name,
                          _("No value gives the %s shown in this gear. Taken as %s before gear."),
                          shown_text, base_text);
  else if (n_exact > 1)
    sp_import_notes_guess(notes, key, name,
                          _("The %s shown hides the value before gear. Taken as %s."), shown_text,
                          base_text);
  else if (!race_allows(build->character.role, attribute, *base))
    sp_import_notes_guess(notes, key, name,
                          _("Taken as %s before gear, which the race cannot have. Something that "
                            "the build lacks may change it."),
                          base_text);
  else if (*base != shown)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, name, _("%s, which is %s with gear"), base_text,
                        shown_text);
  else
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, name, "%s", base_text);
}

void
sp_import_attributes(SpBuild *build, const SpSeen *seen, SpImportNotes *notes)
{
  for (int attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    g_autofree char *key = dup_attribute_key(attribute);

    if (seen->status.body.attributes[attribute].is_shown)
      import_attribute(build, seen, attribute, notes);
    else if (seen->source == SP_SOURCE_DUMPLOG)
      sp_import_notes_guess(notes, key, sp_name(SP_TYPE_ATTRIBUTE, attribute),
                            _("Not shown. Taken as %d."), build->character.attributes[attribute]);
  }
}

/* @then is the build in the gear that it was enlightened in. */
static void
import_speed(SpBuild *build, const SpBuild *then, SpSpeed shown, SpImportNotes *notes)
{
  SpCharacter *character = &build->character;
  int fast_at = character->role->fast_at;
  g_autofree char *own_speed = NULL;

  if (shown != SP_SPEED_VERY_FAST ||
      !sp_properties_has(sp_import_hero(then).gear_properties, SP_PROPERTY_VERY_FAST)) {
    character->speed = shown;
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Speed"), "%s",
                        sp_name(SP_TYPE_SPEED, shown));
    return;
  }

  character->speed = MIN(character->speed, SP_SPEED_FAST);
  if (fast_at > 0 && character->level >= fast_at)
    character->speed = SP_SPEED_FAST;
  own_speed = sp_name_in_sentence(SP_TYPE_SPEED, character->speed);
  sp_import_notes_guess(notes, "character.speed", _("Speed"),
                        _("Gear makes you very fast. Taken as %s without it."), own_speed);
}

static void
import_luck(SpCharacter *character, const SpEnlightenment *shown, SpImportNotes *notes)
{
  int least = MIN(shown->weakest_luck.value, shown->strongest_luck);
  int most = MAX(shown->weakest_luck.value, shown->strongest_luck);

  /* Someone lucky with a luckstone most likely has all that the stone gives. */
  if (shown->has_luckstone && least > 0 && most > LUCKSTONE_LUCK)
    least = MAX(least, LUCKSTONE_LUCK);
  character->luck = CLAMP(character->luck, least, most);
  if (least == most)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Luck"), "%d", character->luck);
  else
    sp_import_notes_guess(
        notes, "character.luck", _("Luck"),
        _("The game gives only a word for it, which means %d to %d. Taken as %d."), least, most,
        character->luck);
}

static void
import_protection(SpBuild *build, const SpBuild *then, int shown, SpImportNotes *notes)
{
  int divine = shown;

  SP_FOR_SLOTS (slot, SP_SLOTS_RINGS)
    if (then->gear[slot].type && sp_powers_have(&then->gear[slot].type->powers, SP_EFFECT_DODGE))
      divine -= then->gear[slot].enchantment;

  build->character.protection = CLAMP(divine, 0, SP_PROTECTION_MAX);
  if (divine != 0)
    sp_import_notes_guess(
        notes, "character.protection", _("Protection"),
        _("Rings do not explain the %+d shown. Taken as %d divine, though a spell "
          "may have given some."),
        shown, build->character.protection);
}

void
sp_import_enlightenment(SpBuild *build, const SpBuild *then, const SpEnlightenment *shown,
                        SpImportNotes *notes)
{
  if (shown->speed.is_shown || shown->is_whole)
    import_speed(build, then, shown->speed.value, notes);
  if (shown->weakest_luck.is_shown || shown->is_whole)
    import_luck(&build->character, shown, notes);
  if (shown->protection.is_shown)
    import_protection(build, then, shown->protection.value, notes);
  else if (shown->is_whole)
    build->character.protection = 0;
}
