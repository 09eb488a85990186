/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-hit-marks.h"

#include <math.h>

enum {
  OPENING_MOVES = 2,
};

#define STREAMING_CONFUSION_CHANCE 0.1

static void
split_on_openings(SpHitTree *tree, SpHitBranch branch, double mean_loss)
{
  const SpBlowContext *context = &tree->blow->context;

  if (!tree->blow->tracks_openings || tree->is_last) {
    sp_hit_end(tree, branch, mean_loss);
    return;
  }

  const double blinding =
      branch.slept ? 0 : 1 - pow(1 - sp_on_hit_blind_chance(context), tree->kind->strikes);
  const double opening = sp_context_trait_chance(context, SP_TRAIT_CREATE_OPENING);

  for (int blinds = 0; blinds <= 1; blinds++) {
    for (int opens = 0; opens <= 1; opens++) {
      SpHitBranch part = branch;

      part.chance *= (blinds ? blinding : 1 - blinding) * (opens ? opening : 1 - opening);
      part.outcome.condition.blinded |= blinds;
      if (opens)
        part.outcome.condition.opening = OPENING_MOVES;
      if (part.chance > 0)
        sp_hit_end(tree, part, mean_loss);
    }
  }
}

void
sp_hit_stun_and_push(const SpBlowContext *context, SpOutcome *outcome)
{
  const SpSituation *situation = context->situation;

  outcome->condition.stunned = outcome->staggered = true;
  outcome->pushed |= !situation->flat_footed && !context->target->tags[SP_MONSTER_TAG_ANCHORED] &&
                     situation->target_state != SP_TARGET_STATE_TRAPPED;
}

void
sp_hit_end(SpHitTree *tree, SpHitBranch branch, double mean_loss)
{
  const SpBlow *blow = tree->blow;
  double chance = 0;
  double steady = 0;

  for (int roll = 1; roll <= blow->last_roll; roll++) {
    double here = tree->kind->by_roll[roll - 1] * branch.chance;

    chance += here;
    for (int i = 0; i < blow->n_staggers && !branch.on_hit->harmless; i++)
      if (roll <= blow->staggers[i].faces)
        here *= 1 - (branch.open ? blow->staggers[i].open_chance : blow->staggers[i].chance);
    steady += here;
  }
  if (!tree->kind->graze) {
    tree->result.land_chance += chance;
    tree->result.landed_loss += chance * mean_loss;
    tree->result.landed_stagger_chance += chance - steady;
  }
  branch.outcome.condition.stunned |= blow->stuns;
  branch.outcome.pushed |= blow->context.target->tags[SP_MONSTER_TAG_WARPS];
  if (blow->context.target->tags[SP_MONSTER_TAG_RECOILS])
    sp_hit_stun_and_push(&blow->context, &branch.outcome);
  tree->result.sneak_chance += branch.outcome.sneaked ? chance : 0;

  if (tree->is_last) {
    const SpOutcome any = {.drains = branch.outcome.drains, .loss = branch.outcome.loss};

    sp_outcomes_add(&tree->result.outcomes, tree->arena, &any, chance);
    return;
  }
  sp_outcomes_add(&tree->result.outcomes, tree->arena, &branch.outcome, steady);
  sp_hit_stun_and_push(&blow->context, &branch.outcome);
  sp_outcomes_add(&tree->result.outcomes, tree->arena, &branch.outcome, chance - steady);
}

void
sp_hit_leave_marks(SpHitTree *tree, SpHitBranch branch, double mean_loss)
{
  const SpBlowContext *context = &tree->blow->context;

  if (tree->blow->tracks_openings && !tree->is_last && sp_context_is_streaming(context) &&
      !context->target->tags[SP_MONSTER_TAG_MINDLESS]) {
    SpHitBranch confused = sp_tree_split(
        tree, &branch, 1 - pow(1 - STREAMING_CONFUSION_CHANCE, sp_tree_count_strikes(tree)));

    confused.outcome.condition.confused = true;
    split_on_openings(tree, confused, mean_loss);
  }
  split_on_openings(tree, branch, mean_loss);
}
