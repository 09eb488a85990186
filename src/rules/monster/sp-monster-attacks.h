/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-protection.h"
#include "rules/sp-figures.h"

/* The target's attacks on you. They depend on your gear only through a guard. */

/* The mean damage of each of the target's attacks once it lands. It goes by DR alone, so it is the
 * same in every form. */
typedef struct {
  double damage[SP_MAX_ATTACKS];
} SpThreat;

typedef struct {
  double enemy_hit_chance;
  double damage_taken_per_turn;
  /* The attacks a turn, and the rounds a turn, that touch you and so can be countered. */
  double contacts_per_turn;
  double contact_rounds_per_turn;
} SpDefence;

SpThreat sp_threat(const SpBuild *build, const SpProtection *protection);

/* @taken_terms sum to the damage taken. */
SpDefence sp_defence(const SpBuild *build, const SpProtection *protection, const SpThreat *threat,
                     SpTerms *taken_terms);

/* The rolls for a counter that a turn gives in a form, which may be SP_FORM_NONE. */
double sp_defence_counter_rolls(const SpDefence *self, SpForm active);

/* Terms that sum to the mean accuracy of the target's first attack; none if it always lands. */
void sp_defence_explain_accuracy(const SpBuild *build, const SpProtection *protection,
                                 SpTerms *terms);

/* Whether the attack is among those that the target makes in melee. */
bool sp_attack_is_melee(const SpMonster *monster, const SpAttack *attack);

/* Whether the monster's chance to hit follows rules that the figures only come near. */
bool sp_defence_has_own_rules(const SpMonster *monster);

/* Whether the attack's dice are fire, acid or the like. They are counted as if physical, though in
 * the game resistances meet them and DR does not. */
bool sp_attack_is_elemental(const SpAttack *attack);

/* The figures that are not exact against this monster. */
SpFigureSet sp_defence_approximate(const SpMonster *monster);

bool sp_attack_uses_weapon(const SpAttack *attack);
