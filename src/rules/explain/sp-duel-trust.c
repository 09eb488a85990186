/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-duel-notes.h"

#include "rules/sp-sentences.h"

#include <glib/gi18n.h>

/* Each reason to doubt a duel, the weightiest first. docs/accuracy.md has the measurements. */
typedef enum {
  DOUBT_GUNS,
  DOUBT_BREATH,
  DOUBT_SUMMONS,
  DOUBT_UNCOUNTED,
  DOUBT_SPELLS,
  DOUBT_CROWD_OF_CASTERS,
  DOUBT_SPECIALS,
  DOUBT_ROUGH_SPECIALS,
  DOUBT_GEAR,
  DOUBT_HABITS,
  N_DOUBTS,
} Doubt;

typedef guint DoubtSet;

static const struct {
  SpDuelTrust trust;
  const char *text;
} DOUBTS[N_DOUBTS] = {
    [DOUBT_GUNS] = {SP_DUEL_TRUST_BEST_CASE,
                    N_("It shoots at you in real play, and here it only fights hand to hand.")},
    [DOUBT_BREATH] = {SP_DUEL_TRUST_BEST_CASE,
                      N_("It breathes at you from a distance, and here the fight starts with it "
                         "next to you.")},
    [DOUBT_SUMMONS] = {SP_DUEL_TRUST_BEST_CASE,
                       N_("It summons other monsters, and none of them is counted.")},
    [DOUBT_UNCOUNTED] = {SP_DUEL_TRUST_BEST_CASE,
                         N_("It has special attacks that the duel does not count.")},
    [DOUBT_SPELLS] = {SP_DUEL_TRUST_BEST_CASE,
                      N_("Its spells are counted at their usual rates, but the ailments that they "
                         "leave are not. Against casters the chance to win was off by 5 points in "
                         "100 on average, and by 11 once the ailments were left to last.")},
    [DOUBT_CROWD_OF_CASTERS] =
        {SP_DUEL_TRUST_BEST_CASE,
         N_("Against three or more casters, real fights can go much worse.")},
    [DOUBT_SPECIALS] = {SP_DUEL_TRUST_ROUGH,
                        N_("Its special attacks are counted at their usual rates, but the ailments "
                           "that they leave are not.")},
    [DOUBT_ROUGH_SPECIALS] = {SP_DUEL_TRUST_ROUGH,
                              N_("The rates of its special attacks are only roughly known.")},
    [DOUBT_GEAR] = {SP_DUEL_TRUST_ROUGH,
                    N_("Its gear varies, and real ones also use spare weapons and potions. Against "
                       "monsters with their real gear, about one fight in five went much worse.")},
    [DOUBT_HABITS] = {SP_DUEL_TRUST_ROUGH,
                      N_("In real play it has habits of its own, and here it just stands and "
                         "fights.")},
};

static bool
has_power(const SpMonster *monster, SpPowerKind kind)
{
  for (int i = 0; i < monster->n_specials; i++)
    if (monster->specials[i].kind == kind)
      return true;
  return false;
}

static bool
summons(const SpSpecialAttacks *attacks)
{
  for (guint i = 0; attacks && i < attacks->n_components; i++)
    if (attacks->components[i].effect->hazard == SP_HAZARD_SUMMONING)
      return true;
  return false;
}

static DoubtSet
doubts_about(const SpBuild *build)
{
  const SpMonster *monster = build->target.monster;
  const SpSpecialAttacks *attacks = sp_monster_special_attacks(monster);
  const bool casts = attacks && has_power(monster, SP_POWER_KIND_SPELL);
  const bool breathes = has_power(monster, SP_POWER_KIND_BREATH);
  const bool geared = build->target.geared;
  const bool shoots = monster->shot.launcher.type || monster->shot.ammo.type;

  return SP_BIT_IF(geared && shoots, DOUBT_GUNS) | SP_BIT_IF(breathes, DOUBT_BREATH) |
         SP_BIT_IF(summons(attacks), DOUBT_SUMMONS) |
         SP_BIT_IF(!attacks && monster->n_specials > breathes, DOUBT_UNCOUNTED) |
         SP_BIT_IF(casts, DOUBT_SPELLS) |
         SP_BIT_IF(casts && build->situation.adjacent >= 3, DOUBT_CROWD_OF_CASTERS) |
         SP_BIT_IF(attacks && !casts, DOUBT_SPECIALS) |
         SP_BIT_IF(attacks && (attacks->rough_damage || attacks->rough_hazards),
                   DOUBT_ROUGH_SPECIALS) |
         SP_BIT_IF(geared && (monster->kit.weapon.type || shoots), DOUBT_GEAR) |
         SP_BIT_IF(*monster->behaviours != NULL, DOUBT_HABITS);
}

SpDuelTrust
sp_duel_trust(const SpBuild *build)
{
  g_return_val_if_fail(build != NULL, SP_DUEL_TRUST_ROUGH);

  const DoubtSet doubts = doubts_about(build);

  return doubts ? DOUBTS[g_bit_nth_lsf(doubts, -1)].trust : SP_DUEL_TRUST_CLOSE;
}

const char *
sp_duel_trust_name(SpDuelTrust trust)
{
  return trust == SP_DUEL_TRUST_CLOSE   ? _("Close to real play")
         : trust == SP_DUEL_TRUST_ROUGH ? _("A rough guide")
                                        : _("A best case");
}

GStrv
sp_duel_trust_notes(const SpBuild *build)
{
  g_return_val_if_fail(build != NULL, NULL);

  const DoubtSet doubts = doubts_about(build);
  SpSentences *notes = sp_sentences_new();

  for (Doubt doubt = 0; doubt < N_DOUBTS; doubt++)
    if (SP_HAS(doubts, doubt))
      sp_sentences_add(notes, "%s", _(DOUBTS[doubt].text));
  if (!doubts)
    sp_sentences_add(notes, _("Against plain fighters like this, the chance to win came within 5 "
                              "points in 100 of real play."));
  if (!build->target.geared && build->target.monster->kit.weapon.type && !build->target.weapon.type)
    sp_sentences_add(notes, _("It is unarmed here, but usually carries a weapon."));
  sp_sentences_add(notes, _("You fight in the open to the end, and never flee, heal or cast."));
  return sp_sentences_end(notes);
}
