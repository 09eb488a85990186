/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-hit-chance.h"
#include "rules/attack/sp-on-hit.h"
#include "rules/attack/sp-outcomes.h"
#include "rules/attack/sp-reduction.h"
#include "rules/attack/sp-weapon-dice.h"

enum {
  SP_MAX_STAGGERS = 3,
};

/* A chance to stagger, on rolls of the d20 up to a number of faces. */
typedef struct {
  int faces;
  double chance;
  /* In place of the chance where the target is open to a sneak attack. */
  double open_chance;
} SpStagger;

/* What each landed blow adds to your study of the target. */
typedef struct {
  int step;
  int limit;
  /* Whether the last step stops at the limit rather than past it. */
  bool stops;
} SpStudy;

/* The dice of a sneak attack: so many d6, and one smaller die for each sneak die. */
typedef struct {
  SpDice whole;
  SpDice rest;
} SpSneak;

/* Gives the outcomes of several blows that count as one, such as a volley: all of them, or with
 * @rand just one, drawn. */
typedef SpOutcomes (*SpPartsFunc)(SpArena *arena, const void *parts, SpTargetCondition condition,
                                  GRand *rand);

/* One blow, with all that does not hang on the rolls or on earlier blows worked out. The side that
 * attacks states the first part, then calls sp_blow_add_traits() and sp_blow_finish(). Its
 * distributions live in the arena that it was made in. */
typedef struct SpBlow {
  SpBlowContext context;
  /* With the target's AC, but without what earlier blows can change. */
  SpDist accuracy;
  /* Up to this many further tries, and this many always. */
  int extra_strikes;
  int extra_ends;
  SpPlainDice plain;
  SpDist base;
  /* What only the first strike adds, and the traits that leave no mark on the target. */
  SpDist bonuses;
  /* What nothing reduces, on each strike. */
  SpDist unreduced;
  SpStudy study;
  /* Against a target that knows where you are, and one that does not. */
  SpSneak sneak[2];
  /* The movement points that a sneak attack gives back. */
  int refund;
  double joust_chance;
  SpStagger staggers[SP_MAX_STAGGERS];
  int n_staggers;
  /* Whether a landed blow may drain a level. */
  bool drains;
  /* Whether it changes as a spell's clock runs down. */
  bool follows_spell_clock;
  /* Whether the level that such a bite drains can help to kill. */
  bool tracks_levels;
  /* Whether marks that only open the target to sneak attacks are worth carrying. */
  bool tracks_openings;
  /* NULL, unless it stands for up to @n_parts shots. Those draw no passive attack. */
  SpPartsFunc resolve;
  const void *parts;
  int n_parts;
  /* What is made in its place on a target that has been pushed away, or NULL. */
  const struct SpBlow *if_pushed;

  /* Set by sp_blow_add_traits(): the base damage of a graze, the wound that bleed opens, and what
   * most traits add, which is a fresh roll of the plain dice with the skill damage.
   */
  int graze_base;
  int bleed;
  SpDist trait_damage;

  /* Set by sp_blow_finish(). */
  double sure_miss;
  SpReduction reduction;
  /* By whether it is a further strike, and then by whether the target is cancelled. */
  SpDist dr[2][2];
  bool can_cancel;
  int general_study;
  bool stuns;
  /* Rolls of the d20 on which the powers act alike form a class. These are what the powers do in
   * each class, and the class of each roll. */
  SpOnHitCases *on_hit;
  int n_roll_classes;
  guint8 roll_class[SP_D20 + 1];
  /* No power or stagger tells this roll of the d20 and the higher ones apart. */
  int last_roll;
} SpBlow;

/* A blow that deals nothing yet. It lives in @arena. */
SpBlow *sp_blow_new(SpArena *arena, const SpBlowContext *context);

/* Adds a chance to stagger on rolls up to @faces, unless there is none. */
void sp_blow_add_stagger(SpBlow *self, int faces, double chance);

/* Adds the weapon's traits, each of which deals the plain dice and @skill_damage. Bladedance also
 * deals @dance_bonus. */
void sp_blow_add_traits(SpBlow *self, SpArena *arena, SpDist skill_damage, int dance_bonus);

/* Adds what the target and the powers make of it. Penetrating armor takes multiples of
 * @penetration off the DR. */
void sp_blow_finish(SpBlow *self, SpArena *arena, int penetration);

/* Your study after a blow that lands. */
int sp_blow_study_after(const SpBlow *self, int study);

/* Its accuracy against a target as earlier blows have left it. */
SpDist sp_blow_accuracy(const SpBlow *self, SpTargetCondition condition);
