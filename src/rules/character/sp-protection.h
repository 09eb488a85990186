/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-armor.h"
#include "rules/character/sp-form-status.h"
#include "rules/sp-terms.h"

/* All that gear, race and form give to defence. */
typedef struct {
  /* What touch attacks meet, before it is held to the game's least AC. */
  int dodge_ac;
  /* Pieces, weapons and race together. Its DR is against the build's target. */
  SpCover cover;
  /* The same DR against no attacker in particular. */
  int listed_dr[SP_N_BODY_PARTS];
  int magic_dr;
  /* Still without AC and DR. */
  SpCombatant you;
} SpProtection;

/* @ac_terms sum to the AC. */
SpProtection sp_protection(const SpHero *hero, const SpFormStatus *status, SpTerms *ac_terms);

/* As on the status line. */
int sp_protection_ac(const SpProtection *self);
/* You as a monster's blows meet you. */
SpCombatant sp_protection_combatant(const SpCharacter *character, const SpProtection *self);

/* Each part's whole DR, given what armor adds to it: cover.dr or listed_dr. */
void sp_protection_dr(const SpCharacter *character, const SpProtection *self,
                      const int armor[SP_N_BODY_PARTS], int dr[SP_N_BODY_PARTS]);

/* Terms that sum to one part's DR against no attacker in particular. */
void sp_protection_explain_dr(const SpHero *hero, const SpProtection *self, SpBodyPart part,
                              SpTerms *terms);
