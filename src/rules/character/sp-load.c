/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-load.h"

#include "catalogue/sp-strength.h"
#include "rules/gear/sp-grants.h"

#include <glib/gi18n.h>

enum {
  MOST_CAPACITY = 1000,
};

static const struct {
  const char *name;
  int eighths_of_speed_lost;
} LEVELS[SP_N_ENCUMBRANCES] = {
    [SP_ENCUMBRANCE_UNENCUMBERED] = {N_("Unencumbered"), 0},
    [SP_ENCUMBRANCE_BURDENED] = {N_("Burdened"), 2},
    [SP_ENCUMBRANCE_STRESSED] = {N_("Stressed"), 4},
    [SP_ENCUMBRANCE_STRAINED] = {N_("Strained"), 6},
    [SP_ENCUMBRANCE_OVERTAXED] = {N_("Overtaxed"), 7},
    [SP_ENCUMBRANCE_OVERLOADED] = {N_("Overloaded"), 0},
};

static int
fit_to_frame(const SpCharacter *character, int capacity)
{
  const int fitted = capacity * character->role->vitals.frame / SP_USUAL_FRAME;

  if (character->role->tags[SP_ROLE_TAG_ORC])
    return 2 * fitted / 3 + character->level * fitted / 30;
  return fitted;
}

static int
gain_by(int capacity, double factor)
{
  return capacity * (int)(factor * SP_PER_MILLE + 0.5) / SP_PER_MILLE - capacity;
}

int
sp_capacity(const SpCharacter *character, const int attributes[SP_N_ATTRIBUTES], bool levitating,
            const SpInfluence *worn, SpTerms *terms)
{
  const SpRole *role = character->role;
  const SpBreath *breath = sp_breath_of(character);
  const int most = fit_to_frame(character, MOST_CAPACITY);
  SpSum sum = {.terms = terms};

  sp_sum_add(
      &sum,
      25 * (sp_strength_to_lifting(attributes[SP_ATTRIBUTE_STR]) + attributes[SP_ATTRIBUTE_CON]) +
          50,
      _("Strength and Constitution"));
  sp_sum_add(&sum, fit_to_frame(character, sum.total) - sum.total, _("Your race’s frame"));
  if (sum.total > most)
    sp_sum_add(&sum, most - sum.total, _("The game’s limit"));
  else if (levitating || role->vitals.light_load)
    sp_sum_add(&sum, most - sum.total, "%s", levitating ? _("Levitation") : role->race_name);
  sp_sum_add(&sum, sum.total * worn->bonuses[SP_BONUS_CARRY_SHARE] / SP_PER_MILLE, _("Your belt"));
  sp_sum_add(&sum, gain_by(sum.total, role->vitals.carry_factor), "%s", role->race_name);
  if (breath && character->level >= breath->from_level)
    sp_sum_add(&sum, gain_by(sum.total, breath->carry_factor), _("Your breath"));
  sp_sum_add(&sum,
             gain_by(sum.total, 1 + (double)worn->bonuses[SP_BONUS_CARRY_FACTOR] / SP_PER_MILLE),
             _("Your shirt"));
  return sum.total;
}

SpLoad
sp_load(const SpCharacter *character, int gear_weight, int capacity)
{
  SpLoad self = {gear_weight, gear_weight, capacity, SP_ENCUMBRANCE_UNENCUMBERED};

  if (!character->pack.is_set)
    return self;
  self.weight += character->pack.value;
  if (self.weight > capacity)
    self.encumbrance = MIN(SP_ENCUMBRANCE_OVERLOADED, 2 * (self.weight - capacity) / capacity + 1);
  return self;
}

int
sp_load_limit(int capacity, SpEncumbrance encumbrance)
{
  g_return_val_if_fail(encumbrance < SP_ENCUMBRANCE_OVERLOADED, G_MAXINT);

  if (encumbrance == SP_ENCUMBRANCE_UNENCUMBERED)
    return capacity;
  return capacity + ((int)encumbrance * capacity - 1) / 2;
}

int
sp_encumbrance_slow(SpEncumbrance self, int points)
{
  return points - points * LEVELS[self].eighths_of_speed_lost / 8;
}

const char *
sp_encumbrance_name(SpEncumbrance self)
{
  g_return_val_if_fail(self < SP_N_ENCUMBRANCES, "");

  return _(LEVELS[self].name);
}
