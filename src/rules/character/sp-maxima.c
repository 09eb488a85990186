/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-maxima.h"

#include <glib/gi18n.h>
#include <math.h>

static double
gained(const SpCharacter *character, SpGain gain, SpTerms *terms)
{
  const int turning = character->role->vitals.gains_change_at;
  const double by_levels = gain.early * (MIN(character->level, turning) - 1) +
                           gain.late * MAX(0, character->level - turning);

  sp_terms_note(terms, gain.start, _("At level 1"));
  sp_terms_note(terms, by_levels, _("Gained by level %d, on average"), character->level);
  return gain.start + by_levels;
}

/* In quarters of a point a level. */
static int
constitution_bonus(int constitution)
{
  if (constitution >= 13)
    return constitution - 11;
  return -4 * (constitution <= 6) - 2 * (constitution <= 4) - 2 * (constitution <= 3);
}

double
sp_max_hp(const SpCharacter *character, int constitution, SpTerms *terms)
{
  if (character->hp.is_set) {
    sp_terms_note(terms, character->hp.value, _("As you stated it"));
    return character->hp.value;
  }

  const double bonus = floor(character->level * constitution_bonus(constitution) / 4.0);
  const double hp = gained(character, character->role->vitals.hp_gain, terms) + bonus;

  sp_terms_note(terms, bonus, _("Constitution %d"), constitution);
  sp_terms_note(terms, MAX(1, hp) - hp, _("The game’s limit"));
  return MAX(1, hp);
}

double
sp_max_energy(const SpCharacter *character, int intelligence, SpTerms *terms)
{
  const double energy = gained(character, character->role->vitals.energy_gain, terms);
  const int bonus = character->level * intelligence / 4;

  sp_terms_note(terms, bonus, _("Intelligence %d"), intelligence);
  return energy + bonus;
}
