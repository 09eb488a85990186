/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-harms.h"
#include "rules/monster/sp-specials.h"

/* What stops a hazard. Nothing here knows the rules: it takes a protection away or adds one, and
 * asks them again. */

/* The hero in one form, before the target. It borrows all it points to. */
typedef struct {
  const SpHero *hero;
  const SpFoe *foe;
  SpCombatant you;
  SpShelter shelter;
  /* Of SpItem, or NULL. An item that you own is named before one that you would have to find. */
  const GArray *stash;
} SpStandoff;

/* By SpHazard; each is translated, or NULL where there is nothing to say. */
typedef struct {
  char *texts[SP_N_HAZARDS];
} SpHazardNotes;

/* For each hazard of @source that can befall you, sentences on what would stop or lessen it: "A
 * plasteel helm stops it." For each that cannot, what it is that saves you: "free action". */
SpHazardNotes sp_hazard_notes(const SpStandoff *standoff, SpHazardSource source);
void sp_hazard_notes_clear(SpHazardNotes *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpHazardNotes, sp_hazard_notes_clear)

/* Sentences on what would stop or lessen the damage of @component, or else of the one attack
 * @record; or NULL. */
char *sp_special_damage_note(const SpStandoff *standoff, const SpSpecialComponent *component);
char *sp_attack_damage_note(const SpStandoff *standoff, const SpAttack *record);

/* "Any of these stops it", as one sentence, or that you have one; NULL if there are none. */
char *sp_stoppers_note(const SpStandoff *standoff, const SpGuards *stopped_by);
