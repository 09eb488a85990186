/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-foe-attack.h"

#include "rules/attack/sp-hit-kinds.h"
#include "rules/attack/sp-weapon-traits.h"
#include "rules/monster/sp-foe-accuracy.h"

#include <glib/gi18n.h>

enum {
  OVERSIZE_PENALTY = 4,
  VOMIT_ACCURACY = 5,
};

static const SpEquipped *
weapon_for(const SpFoe *foe, SpAttackType type)
{
  if (type <= SP_ATTACK_TYPE_JUGGLED_WEAPON)
    return foe->weapon;
  return type == SP_ATTACK_TYPE_OFFHAND_WEAPON ? foe->offhand : NULL;
}

static SpAim
aim_of(const SpFoe *foe, const SpAttack *record)
{
  const SpAttackType type = record->type;

  if ((record->off_hand || type == SP_ATTACK_TYPE_OFFHAND_WEAPON) &&
      (foe->has_shield || sp_weapon_needs_both_hands(foe->weapon, &foe->it)))
    return SP_AIM_HAND_TAKEN;
  if (type == SP_ATTACK_TYPE_AUTOMATIC ||
      (type == SP_ATTACK_TYPE_HUG && sp_foe_meets(foe, SP_GUARD_HELD)))
    return SP_AIM_SURE;
  return type == SP_ATTACK_TYPE_HUG || type == SP_ATTACK_TYPE_REND ? SP_AIM_AFTER_TWO_HITS
                                                                   : SP_AIM_ROLLED;
}

static int
reach_of(SpAttackType type)
{
  if (type == SP_ATTACK_TYPE_LONG_REACH || type == SP_ATTACK_TYPE_LONG_REACH_BITE)
    return 5;
  return type == SP_ATTACK_TYPE_REACH || type == SP_ATTACK_TYPE_REACH_BITE ? 2 : 1;
}

static int
own_accuracy(const SpFoeAttack *self, SpTerms *terms)
{
  const SpFoe *foe = self->foe;
  const SpEquipped *weapon = self->weapon;
  SpSum sum = {.terms = terms};

  sp_foe_add_accuracy(foe, foe->monster->attack_bonus, sp_attack_is_armed(self->record), &sum);
  sp_sum_add(&sum, self->record->type == SP_ATTACK_TYPE_VOMIT ? VOMIT_ACCURACY : 0,
             _("Hard to dodge"));
  if (!weapon)
    return sum.total;
  sp_foe_add_weapon_accuracy(foe, weapon, &sum);
  sp_sum_add(&sum, weapon->second_blade ? weapon->record->to_hit : 0, _("Second blade"));
  sp_sum_add(&sum, -OVERSIZE_PENALTY * MAX(0, weapon->size - foe->it.size), _("Weapon too big"));
  return sum.total;
}

/* A blow that only sorts the d20, roll by roll. */
static const SpBlow *
margins_of(SpArena *arena, const SpFoeAttack *self)
{
  const SpTraitSet traits = sp_foe_traits(self->foe, self->weapon) &
                            (SP_BIT(SP_TRAIT_GRAZE) | SP_BIT(SP_TRAIT_LONG_SLASH));

  if (!traits)
    return NULL;

  const SpBlowContext context = sp_foe_context(self->foe, self->weapon);
  SpBlow *blow = sp_blow_new(arena, &context);

  blow->context.traits = traits;
  blow->n_roll_classes = 1;
  blow->last_roll = SP_D20;
  return blow;
}

static SpHazardSet
hazards_of(const SpFoeAttack *self)
{
  SpHazardSet set =
      sp_damage_hazards(self->record->damage) | sp_damage_hazards(self->record->after_hit);

  if (self->record->type == SP_ATTACK_TYPE_HUG)
    set |= SP_HAZARD_BIT(SP_HAZARD_HELD);
  for (int i = 0; i < self->ways[0].length; i++)
    for (int r = 0; r < self->ways[0].items[i].risks.length; r++)
      set |= SP_HAZARD_BIT(self->ways[0].items[i].risks.items[r].hazard);
  return set;
}

/* How many times as often defensive luck makes a roll count. A first roll of 20 never hits. */
static double
luck_weight(int roll, bool graze)
{
  return (roll < SP_D20 || graze ? 2.0 * roll - 1 : SP_D20 - 1.0) / SP_D20;
}

static void
sort_landings(SpArena *arena, const SpBlow *margins, SpDist accuracy, const SpCombatant *you,
              double odds[SP_N_LANDINGS])
{
  const SpHitKinds rolls = sp_hit_kinds(arena, margins, accuracy);
  const bool lucky = sp_has_defensive_luck(you);

  for (const SpHitKind *kind = rolls.kinds; kind < rolls.kinds + rolls.n_kinds; kind++)
    for (int roll = 1; roll <= SP_D20; roll++)
      odds[kind->graze ? SP_LANDING_GRAZE : kind->slashes] +=
          kind->by_roll[roll - 1] * (lucky ? luck_weight(roll, kind->graze) : 1);
}

SpFoeAttack
sp_foe_attack(SpArena *arena, const SpFoe *foe, const SpAttack *record)
{
  const SpAttackType type = record->type;
  const SpEquipped *weapon = weapon_for(foe, type);
  SpFoeAttack self = {
      .foe = foe,
      .record = record,
      .weapon = weapon,
      .aim = aim_of(foe, record),
      .reach = reach_of(type),
      .contact = type != SP_ATTACK_TYPE_AUTOMATIC && type != SP_ATTACK_TYPE_VOMIT &&
                 type != SP_ATTACK_TYPE_SPIRIT_BLADE,
      .past_armor =
          record->ignores_armor || (weapon && (weapon->lit_saber || weapon->tags[SP_TAG_PHASING])),
  };

  self.contact_in_duel =
      self.contact || (type == SP_ATTACK_TYPE_SPIRIT_BLADE && record->damage->solid_blade);
  self.accuracy = own_accuracy(&self, NULL);
  self.margins = margins_of(arena, &self);
  if (self.aim != SP_AIM_HAND_TAKEN) {
    self.ways[0] = self.ways[1] = sp_ways_of(arena, foe, record, weapon, record->damage);
    if (record->after_hit != record->damage)
      self.ways[1] = sp_ways_of(arena, foe, record, weapon, record->after_hit);
  }
  self.hazards = hazards_of(&self);
  return self;
}

void
sp_foe_attack_odds(const SpFoeAttack *self, const SpCombatant *you, int accuracy,
                   double odds[SP_N_LANDINGS])
{
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  for (int landing = 0; landing < SP_N_LANDINGS; landing++)
    odds[landing] = 0;
  if (self->aim != SP_AIM_ROLLED) {
    odds[0] = self->aim != SP_AIM_HAND_TAKEN;
    return;
  }

  const SpDist ac = sp_ac_met(&arena, you, self->past_armor);
  const SpDist total = sp_dist_shift(
      sp_dist_add_dice(&arena, ac, self->foe->monster->accuracy.dice), self->accuracy + accuracy);

  if (self->margins)
    sort_landings(&arena, self->margins, total, you, odds);
  else
    odds[0] = sp_hit_chance(total, you);
}

void
sp_foe_attack_explain_accuracy(const SpFoeAttack *self, const SpCombatant *you, SpTerms *terms)
{
  if (self->aim != SP_AIM_ROLLED)
    return;
  own_accuracy(self, terms);
  sp_foe_explain_rolls(self->foe, you, self->past_armor, terms);
}
