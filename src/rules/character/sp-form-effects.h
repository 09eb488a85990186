/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"
#include "rules/character/sp-form-status.h"
#include "rules/sp-terms.h"

/* What a form adds to the sums of the other rules. */

/* What the stance does to the blows of one weapon. */
typedef struct {
  int saber_accuracy;
  int skill_damage;
  int skill_damage_die;
  SpStudy study;
  SpDice dice;
  SpDice second_blade_dice;
  int flat;
  bool sneak_die;
  int refund;
  SpStagger stagger;
} SpFormBlow;

/* The main hand's accuracy. */
void sp_form_add_to_hit(const SpHero *hero, const SpFormStatus *status, bool counter, SpSum *sum);

/* Positive is worse. */
void sp_form_add_ac(const SpHero *hero, const SpFormStatus *status, SpSum *sum);

/* @sides are those of the weapon's main dice. */
SpFormBlow sp_form_blow(const SpHero *hero, const SpFormStatus *status,
                        const SpSituation *situation, SpSlot hand, int sides);

/* The chance that one roll for a counter gives one. */
double sp_form_counter_chance(const SpFormStatus *status);

/* The chance to burn one projectile out of the air. */
double sp_form_burn_chance(const SpHero *hero, const SpFormStatus *status);

/* The change in movement points a turn. */
int sp_form_speed(const SpHero *hero, const SpFormStatus *status);

/* Whether a very low AC is rolled twice, the better roll counting. */
bool sp_form_rolls_ac_twice(const SpHero *hero, const SpFormStatus *status);

/* Whether @weapon, which may be NULL, strikes with a second blade. Your stance decides that for the
 * target's weapon too. */
bool sp_form_allows_both_blades(const SpHero *hero, const SpFormStatus *status,
                                const SpEquipped *weapon);

/* Whether @stance protects you even with no saber in hand, by either of the two rules above. */
bool sp_form_protects_without_saber(const SpHero *hero, SpForm stance);

/* Whether the form rolls for a counter after each attack on you, and not once after a round. */
static inline bool
sp_form_counters_each_attack(SpForm active)
{
  return active == SP_FORM_SORESU || active == SP_FORM_DJEM_SO;
}

/* Whether the form turns rays and bolts back. */
static inline bool
sp_form_reflects(SpForm active)
{
  return active == SP_FORM_SORESU || active == SP_FORM_SHIEN;
}

/* The fewest adjacent monsters that give Shien its damage. */
int sp_form_shien_crowd(SpRuleSet rules);
