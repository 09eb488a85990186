/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-import-character.h"

#include "catalogue/sp-names.h"
#include "rules/character/sp-hero.h"
#include "rules/character/sp-skill-slots.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum {
  /* What an attribute that gear hides is taken for, if the race allows it. */
  USUAL_ATTRIBUTE = 18,
  /* Weights that order the candidates for a base value. */
  COST_OF_ILLEGAL = 100,
  COST_OF_MISMATCH = 1000,
};

static SpHero
hero_of(const SpBuild *build)
{
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);
  return hero;
}

static void
set_role(SpCharacter *character, const SpShownCharacter *shown, SpImportNotes *notes)
{
  const SpRole *role = shown->role ? shown->role : character->role;
  const SpRole *aligned;

  if (shown->role)
    character->gender = shown->gender;
  aligned =
      sp_catalogue_find_role(role->role, role->race, character->gender, shown->alignment.value);
  if (aligned) {
    character->role = aligned;
    character->alignment = shown->alignment.value;
    return;
  }

  if (shown->role) {
    character->role = role;
    character->alignment = role->alignments[0];
  }
  sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Alignment"),
                      _("%s is shown, which this role and race cannot start with. Taken as %s."),
                      sp_name(SP_TYPE_ALIGNMENT, shown->alignment.value),
                      sp_name(SP_TYPE_ALIGNMENT, character->alignment));
}

void
sp_import_identity(SpBuild *build, const SpScreen *screen, SpImportNotes *notes)
{
  const SpShownCharacter *shown = &screen->character;
  SpCharacter *character = &build->character;

  if (shown->alignment.is_shown)
    set_role(character, shown, notes);
  if (shown->role) {
    const SpRole *role = character->role;
    bool has_female_name = character->gender == SP_GENDER_FEMALE && role->role_name_female;
    g_autofree char *gender = sp_name_in_sentence(SP_TYPE_GENDER, character->gender);

    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Character"), "%s %s %s %s",
                        sp_name(SP_TYPE_ALIGNMENT, character->alignment), gender,
                        role->race_adjective,
                        has_female_name ? role->role_name_female : role->role_name);
  }

  if (shown->level.is_shown) {
    character->level = shown->level.value;
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Level"), "%d", character->level);
  } else if (screen->is_dumplog) {
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Level"), _("Not shown. Taken as %d."),
                        character->level);
  }
}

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
    int mismatch = abs(hero_of(build).attributes[attribute] - shown);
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

static void
import_attribute(SpBuild *build, const SpScreen *screen, SpAttribute attribute,
                 SpImportNotes *notes)
{
  const char *name = sp_name(SP_TYPE_ATTRIBUTE, attribute);
  const int *base = &build->character.attributes[attribute];
  int shown = screen->character.attributes[attribute].value;
  int n_exact =
      fit_attribute(build, attribute, shown, screen->is_dumplog ? USUAL_ATTRIBUTE : *base);
  g_autofree char *shown_text = sp_attribute_to_string(attribute, shown);
  g_autofree char *base_text = sp_attribute_to_string(attribute, *base);

  if (n_exact == 0)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, name,
                        _("No value gives the %s shown in this gear. Taken as %s before gear."),
                        shown_text, base_text);
  else if (n_exact > 1)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, name,
                        _("The %s shown hides the value before gear. Taken as %s."), shown_text,
                        base_text);
  else if (!race_allows(build->character.role, attribute, *base))
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, name,
                        _("Taken as %s before gear, which the race cannot have. Something that "
                          "the build lacks may change it."),
                        base_text);
  else if (*base != shown)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, name, _("%s, which is %s with gear"), base_text,
                        shown_text);
  else
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, name, "%s", base_text);
}

static void
import_attributes(SpBuild *build, const SpScreen *screen, SpImportNotes *notes)
{
  for (int attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    if (screen->character.attributes[attribute].is_shown)
      import_attribute(build, screen, attribute, notes);
    else if (screen->is_dumplog)
      sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, sp_name(SP_TYPE_ATTRIBUTE, attribute),
                          _("Not shown. Taken as %d."), build->character.attributes[attribute]);
  }
}

static bool
shows_rank(const SpBuild *build, const SpScreen *screen, SpSkill skill)
{
  SpHero hero = hero_of(build);
  SpShown shown = screen->character.skills[skill];

  if (shown.is_shown)
    return sp_hero_rank(&hero, skill) == (SpRank)shown.value;
  /* A dumplog lists every skill from Basic up. */
  return !screen->is_dumplog || sp_hero_rank(&hero, skill) < SP_RANK_BASIC;
}

static bool
shows_paired_ranks(const SpBuild *build, const SpScreen *screen)
{
  return shows_rank(build, screen, SP_SKILL_SHIEN) && shows_rank(build, screen, SP_SKILL_DJEM_SO);
}

/* Shien and Djem So lend each other ranks. Finds the cheapest training that shows as listed. */
static void
fit_paired_forms(SpBuild *build, const SpScreen *screen, SpImportNotes *notes)
{
  const SpShown *shown = screen->character.skills;
  SpBuild listed = *build;
  int best_cost = G_MAXINT;

  for (SpRank shien = SP_RANK_UNSKILLED; shien <= SP_RANK_EXPERT; shien++) {
    for (SpRank djem_so = SP_RANK_UNSKILLED; djem_so <= SP_RANK_EXPERT; djem_so++) {
      SpBuild trial = listed;

      if (shown[SP_SKILL_SHIEN].is_shown)
        sp_build_set_rank(&trial, SP_SKILL_SHIEN, shien);
      if (shown[SP_SKILL_DJEM_SO].is_shown)
        sp_build_set_rank(&trial, SP_SKILL_DJEM_SO, djem_so);
      if (shows_paired_ranks(&trial, screen) && sp_skill_slots_spent(&trial) < best_cost) {
        best_cost = sp_skill_slots_spent(&trial);
        *build = trial;
      }
    }
  }

  if (!sp_build_equal(build, &listed))
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Shien and Djem So"),
                        _("Each raises the other. Taken as trained to %s and %s, the cheapest way "
                          "to the ranks shown."),
                        sp_rank_name(sp_build_trained_rank(build, SP_SKILL_SHIEN)),
                        sp_rank_name(sp_build_trained_rank(build, SP_SKILL_DJEM_SO)));
}

static void
import_skills(SpBuild *build, const SpScreen *screen, SpImportNotes *notes)
{
  const SpShown *shown = screen->character.skills;
  bool keeps_pair = shows_paired_ranks(build, screen);
  g_autoptr(GString) list = g_string_new(NULL);

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    if (!shown[skill].is_shown)
      continue;
    /* A rank that is lent, by another skill or by gear, was never trained. */
    if (skill == SP_SKILL_SHIEN || skill == SP_SKILL_DJEM_SO ? !keeps_pair
                                                             : !shows_rank(build, screen, skill))
      sp_build_set_rank(build, skill, shown[skill].value);
    g_string_append_printf(list, "%s%s (%s)", list->len > 0 ? ", " : "",
                           sp_catalogue_skill(skill)->name, sp_rank_name(shown[skill].value));
  }
  if (!keeps_pair)
    fit_paired_forms(build, screen, notes);

  if (list->len > 0)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Skills"), "%s", list->str);
  else if (screen->is_dumplog)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Skills"),
                        _("None is listed. All are taken as unskilled."));
}

static void
import_speed(SpBuild *build, const SpScreen *screen, SpImportNotes *notes)
{
  SpCharacter *character = &build->character;
  SpSpeed shown = screen->character.speed.value;
  int fast_at = character->role->fast_at;
  g_autofree char *own_speed = NULL;

  if (!screen->character.speed.is_shown && !screen->is_dumplog)
    return;
  if (shown != SP_SPEED_VERY_FAST ||
      !sp_properties_has(hero_of(build).gear_properties, SP_PROPERTY_VERY_FAST)) {
    character->speed = shown;
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Speed"), "%s",
                        sp_name(SP_TYPE_SPEED, shown));
    return;
  }

  if (fast_at > 0 && character->level >= fast_at)
    character->speed = MAX(character->speed, SP_SPEED_FAST);
  own_speed = sp_name_in_sentence(SP_TYPE_SPEED, character->speed);
  sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Speed"),
                      _("Gear makes you very fast. Taken as %s without it."), own_speed);
}

static void
import_luck(SpCharacter *character, const SpShownCharacter *shown, SpImportNotes *notes)
{
  int least = MIN(shown->weakest_luck.value, shown->strongest_luck);
  int most = MAX(shown->weakest_luck.value, shown->strongest_luck);

  if (!shown->weakest_luck.is_shown)
    return;
  character->luck = CLAMP(character->luck, least, most);
  if (least == most)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Luck"), "%d", character->luck);
  else
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Luck"),
                        _("The game gives only a word for it. Taken as %d."), character->luck);
}

static void
import_protection(SpBuild *build, SpShown shown, SpImportNotes *notes)
{
  int divine = shown.value;

  SP_FOR_SLOTS (slot, SP_SLOTS_RINGS)
    if (build->gear[slot].type && sp_powers_have(&build->gear[slot].type->powers, SP_EFFECT_DODGE))
      divine -= build->gear[slot].enchantment;

  build->character.protection = CLAMP(divine, 0, SP_PROTECTION_MAX);
  if (divine != 0)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Protection"),
                        _("Rings do not explain the %+d shown. Taken as %d divine, though a spell "
                          "may have given some."),
                        shown.value, build->character.protection);
}

void
sp_import_character(SpBuild *build, const SpScreen *screen, SpImportNotes *notes)
{
  import_attributes(build, screen, notes);
  import_skills(build, screen, notes);
  import_speed(build, screen, notes);
  import_luck(&build->character, &screen->character, notes);
  if (screen->character.protection.is_shown)
    import_protection(build, screen->character.protection, notes);
}
