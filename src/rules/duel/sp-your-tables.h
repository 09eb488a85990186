/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-sequence.h"
#include "rules/duel/sp-duelist.h"
#include "rules/duel/sp-memo.h"

/* Your blows as tables to draw from. Each is made when a fight first needs it, by the resolver that
 * gives the report's figures. */

/* What the fight so far gives a blow, in place of the build's situation. */
typedef enum {
  /* You moved lately, which Ataru asks. */
  SP_CUE_MOVED,
  /* Your last action went another way than this blow; and it went along the same line, either way.
   */
  SP_CUE_TURNED,
  SP_CUE_IN_LINE,
  /* The foe is marked as having attacked; its last attack points at you; its last step does. */
  SP_CUE_ATTACKED,
  SP_CUE_AIMED,
  SP_CUE_APPROACHED,
  /* These two are no flags: each is the lowest bit of a number of eight bits. */
  SP_CUE_ADJACENT = 8,
  SP_CUE_SPELL_RECENCY = 16,
} SpCue;

typedef guint32 SpCueSet;

/* One of the blows that you can make, with what no cue changes. */
typedef struct {
  /* Its place in the attack; or in the counter, which has one blow. */
  int index;
  bool is_counter;
  /* It is the blow that takes that one's place once the foe has been pushed away. */
  bool after_push;
  /* Added to the accuracy that it has there. */
  int extra_accuracy;
  /* The cues that it reads. Leaving out the rest lets one table serve more occasions. */
  SpCueSet cues;
  int refund;
  double fell_chance;
  /* It destroys a weapon that can be broken, on rolls of the d20 up to this. */
  int breaking_faces;
  /* The free blows that a kill earns. */
  SpOdds cleave_odds;
  SpOdds second_odds;
} SpStroke;

/* What one drawn blow does. */
typedef struct {
  /* Valid until the next draw. Read the loss below, and not its own. */
  const SpOutcome *outcome;
  int loss;
  /* The odds that it breaks the foe's weapon, given that it has struck. */
  SpOdds breaking_odds;
} SpStruck;

typedef struct {
  SpStroke attack[SP_MAX_BLOWS];
  /* The off hand's free blow after each of those. */
  SpStroke second[SP_MAX_BLOWS];
  int n_blows;
  /* The odds that an attack makes no blow at all. */
  SpOdds balk_odds;
  /* What a gun in the off hand fires after them, at a foe that is next to you or pushed away. */
  SpStroke volleys[2];
  bool has_volley;
  SpStroke counter;

  /*< private >*/
  SpDuelist *you;
  SpArena *arena;
  SpArena *scratch;
  SpMemo blows;
  SpMemo tables;
  /* What the last table took to make. */
  double table_work;
  GRand *rand;
  SpOutcome drawn;
} SpYourTables;

/* The tables live in @arena, which also counts the work of making them. @scratch is cleared at
 * will.
 */
void sp_your_tables_init(SpYourTables *self, SpDuelist *you, SpArena *arena, SpArena *scratch);

/* Frees what does not live in the arena. */
void sp_your_tables_clear(SpYourTables *self);

/* Draws a blow on a foe in @condition, which must have no bleeding. */
SpStruck sp_your_tables_draw(SpYourTables *self, const SpStroke *stroke, SpCueSet cues,
                             const SpTargetCondition *condition, SpRandom *random);
