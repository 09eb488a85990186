/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-target-accuracy.h"

#include "rules/attack/sp-hit-chance.h"
#include "rules/attack/sp-searing.h"

#include <glib/gi18n.h>

bool
sp_passes_armor(const SpBlowContext *context)
{
  return sp_context_has_lit_saber(context) || sp_context_has_tag(context, SP_TAG_PHASING);
}

SpDist
sp_accuracy_add_target(SpArena *arena, SpDist accuracy, const SpBlowContext *context,
                       SpTerms *terms)
{
  const SpSituation *situation = context->situation;
  const bool *tags = context->target->tags;
  const bool fleeing = situation->target_state == SP_TARGET_STATE_FLEEING;
  const bool meets_armor = !sp_passes_armor(context) && context->kind != SP_BLOW_TOUCH;
  const SpDist ac = sp_ac_met(arena, context->target, sp_passes_armor(context));
  SpSum sum = {.terms = terms};

  sp_terms_note(terms, sp_dist_mean(ac),
                context->target->ac != context->target->ac_past_armor && sp_passes_armor(context)
                    ? _("Target’s AC, past its armor")
                    : _("Target’s AC"));
  sp_sum_add(&sum, fleeing ? 2 : 0, _("Target is fleeing"));
  if (meets_armor && fleeing && tags[SP_MONSTER_TAG_WITHDRAWS])
    sp_sum_add(&sum, -15, _("Target hides in its shell"));
  if (meets_armor && sp_context_is(context, SP_FACT_TARGET_SABER) &&
      tags[SP_MONSTER_TAG_PARRIES_WITH_SABER]) {
    const SpDist parry =
        sp_dist_mix(arena, sp_dist_constant(0), sp_dist_uniform(arena, -SP_D20, -1), 1.0 / 6);

    sp_terms_note(terms, sp_dist_mean(parry), _("Target parries"));
    accuracy = sp_dist_add(arena, accuracy, parry);
  }
  return sp_dist_shift(sp_dist_add(arena, accuracy, ac), sum.total);
}

int
sp_dodge_lost(const SpBlowContext *context, bool asleep)
{
  const int dodge = context->target->dodge_ac + 5;

  if (asleep || context->situation->target_state == SP_TARGET_STATE_PARALYZED)
    return dodge;
  return context->situation->flat_footed ? MAX(0, dodge) : 0;
}

int
sp_accuracy_from_condition(const SpBlowContext *context, SpTargetCondition condition,
                           SpTerms *terms)
{
  const SpSituation *situation = context->situation;
  const bool paralyzed = situation->target_state == SP_TARGET_STATE_PARALYZED;
  SpSum sum = {.terms = terms};

  sp_sum_add(&sum, condition.study + condition.general_study, _("Study"));
  sp_sum_add(&sum, condition.stunned ? 2 : 0, _("Target is stunned"));
  sp_sum_add(&sum, condition.asleep ? 2 : 0, _("Target is asleep"));
  sp_sum_add(&sum, paralyzed ? 4 : 0, _("Target is paralyzed"));
  sp_sum_add(&sum, sp_dodge_lost(context, condition.asleep), _("Target cannot dodge"));
  return sum.total;
}

int
sp_accuracy_of_bane(const SpBlowContext *context)
{
  const bool *weapon = context->weapon->tags;
  const bool *target = context->target->tags;
  int bonus = 0;

  if (weapon[SP_TAG_SPEAR] && target[SP_MONSTER_TAG_SOFT_SPOT])
    bonus += 20;
  else if (weapon[SP_TAG_SPEAR] && target[SP_MONSTER_TAG_KEBABABLE])
    bonus += 2;
  if (weapon[SP_TAG_FARM] && target[SP_MONSTER_TAG_PLANT_CLASS])
    bonus += 6;
  if (weapon[SP_TAG_PICK] && target[SP_MONSTER_TAG_PASSES_WALLS] &&
      target[SP_MONSTER_TAG_THICK_SKIN])
    bonus += 2;
  return bonus;
}

double
sp_sure_miss_chance(const SpBlowContext *context)
{
  const bool *tags = context->target->tags;

  if (sp_equipped_has_tag(context->source, SP_TAG_TRUE_STRIKE))
    return 0;
  if (tags[SP_MONSTER_TAG_INSUBSTANTIAL] && sp_searing_reach(context) == SP_REACH_NONE)
    return 1;
  if (!tags[SP_MONSTER_TAG_DISPLACED] || context->situation->flat_footed ||
      (tags[SP_MONSTER_TAG_WRAITHWORM] && sp_searing_reach(context) != SP_REACH_NONE))
    return 0;
  return 0.5;
}
