/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-blow-resolve.h"

#include "rules/attack/sp-hit-kinds.h"
#include "rules/attack/sp-hit-marks.h"
#include "rules/attack/sp-sneak.h"
#include "rules/attack/sp-strike-loss.h"

/* The stages of sp-hit-tree.h that decide what a hit deals. They stand in reverse: a hit enters at
 * follow_hit(), and each stage calls the one above it. */

enum {
  PUNCTURES_TO_BREAK = 10,
};

#define BITE_DRAIN_CHANCE (1.0 / 3)

static void
deal_damage(SpHitTree *tree, SpHitBranch branch)
{
  const SpBlow *blow = tree->blow;
  SpTargetCondition *condition = &branch.outcome.condition;

  if (branch.chance <= 0 || sp_arena_is_spent(tree->arena))
    return;

  const SpDist first = sp_strike_loss(tree, branch.sum, branch.base, branch.on_hit,
                                      sp_tree_roll(tree, blow->dr[0][condition->cancelled]));

  condition->general_study =
      (gint16)(condition->general_study + sp_tree_count_strikes(tree) * blow->general_study);
  branch.outcome.loss = sp_dist_add(tree->arena, first, tree->further[condition->cancelled]);
  sp_hit_leave_marks(tree, branch, sp_dist_mean(branch.outcome.loss));
}

/* The damage that breaks through becomes general study, so each of its values is a branch. */
static void
split_on_puncture(SpHitTree *tree, SpHitBranch branch)
{
  const SpBlow *blow = tree->blow;

  if (branch.chance > 0 && SP_HAS(blow->context.traits, SP_TRAIT_PUNCTURE)) {
    branch.outcome.condition.punctures += sp_context_by_rank(&blow->context, 1, 2);

    const SpDist damage = sp_tree_roll(tree, blow->trait_damage);
    SpHitBranch through = sp_tree_split(
        tree, &branch, MIN(1.0, (double)branch.outcome.condition.punctures / PUNCTURES_TO_BREAK));

    if (tree->is_last) {
      through.sum = sp_dist_add(tree->arena, through.sum, damage);
      deal_damage(tree, through);
    }
    for (int value = damage.min; !tree->is_last && value <= sp_dist_max(damage); value++) {
      SpHitBranch part = through;
      SpTargetCondition *condition = &part.outcome.condition;

      part.chance *= sp_dist_chance(damage, value);
      part.sum = sp_dist_shift(part.sum, value);
      condition->punctures = 0;
      condition->general_study = (gint16)MIN(value, condition->general_study + value);
      condition->study = (gint16)(condition->study + (value > condition->study));
      deal_damage(tree, part);
    }
  }
  deal_damage(tree, branch);
}

static void
split_on_bleed(SpHitTree *tree, SpHitBranch branch)
{
  SpHitBranch bled =
      sp_tree_split(tree, &branch, sp_context_trait_chance(&tree->blow->context, SP_TRAIT_BLEED));

  bled.sum = sp_dist_shift(bled.sum, tree->blow->bleed);
  bled.outcome.bleed = tree->blow->bleed;
  split_on_puncture(tree, branch);
  split_on_puncture(tree, bled);
}

/* Only one style acts, so fell and stunning strike share a stage. */
static void
split_on_style(SpHitTree *tree, SpHitBranch branch)
{
  const SpBlowContext *context = &tree->blow->context;
  const double stunning = sp_context_trait_chance(context, SP_TRAIT_STUNNING_STRIKE);
  const double wounding =
      branch.outcome.condition.leg_wounded
          ? 0
          : sp_context_trait_chance(context, SP_TRAIT_FELL) / SP_FELLS_PER_WOUND;
  SpHitBranch styled = sp_tree_split(tree, &branch, stunning + wounding);

  split_on_bleed(tree, branch);
  if (styled.chance <= 0)
    return;

  if (stunning > 0) {
    styled.outcome.condition.stunned = true;
    styled.outcome.condition.confused = tree->blow->tracks_openings;
  } else {
    styled.outcome.condition.leg_wounded = true;
  }
  if (wounding > 0 || !context->target->tags[SP_MONSTER_TAG_NO_HEAD]) {
    styled.sum = sp_tree_add_roll(tree, styled.sum, tree->blow->trait_damage);
    styled.sum = sp_tree_add_dice(tree, styled.sum, (SpDice){stunning > 0 ? 2 : 0, 10});
  }
  split_on_bleed(tree, styled);
}

static void
split_on_joust(SpHitTree *tree, SpHitBranch branch)
{
  const SpBlowContext *context = &tree->blow->context;
  SpHitBranch joust = sp_tree_split(tree, &branch, tree->blow->joust_chance);

  split_on_style(tree, branch);
  if (joust.chance <= 0)
    return;
  joust.sum = sp_tree_add_dice(tree, joust.sum,
                               (SpDice){2, sp_context_is(context, SP_FACT_MAIN_HAND) ? 10 : 2});
  sp_hit_stun_and_push(context, &joust.outcome);
  split_on_style(tree, joust);
}

static void
split_on_cancel(SpHitTree *tree, SpHitBranch branch)
{
  if (tree->blow->can_cancel && !branch.outcome.condition.cancelled) {
    SpHitBranch cancelled = sp_tree_split(tree, &branch, tree->on_hit->cancel_chance);

    cancelled.outcome.condition.cancelled = true;
    split_on_joust(tree, cancelled);
  }
  split_on_joust(tree, branch);
}

/* Adds what every hit has: study, bonuses, long slashes and the sneak attack. */
static void
start_damage(SpHitTree *tree, SpHitBranch branch)
{
  const SpBlow *blow = tree->blow;
  const SpBlowContext *context = &blow->context;
  SpTargetCondition *condition = &branch.outcome.condition;
  const SpSneak *sneak = &blow->sneak[condition->unaware];

  if (!tree->kind->graze)
    condition->study = (gint16)sp_blow_study_after(blow, condition->study);

  SpDist sum =
      sp_strike_add_base(tree, sp_tree_roll(tree, blow->bonuses), branch.base, branch.on_hit);

  if (sp_context_counts(context, SP_STEP_STUDY))
    sum = sp_tree_add_dice(tree, sp_dist_shift(sum, condition->general_study),
                           (SpDice){1, condition->study});
  condition->general_study = (gint16)(condition->general_study < 0 ? condition->general_study + 1
                                                                   : condition->general_study / 2);
  for (int i = 0; i < tree->kind->slashes; i++)
    sum = sp_tree_add_roll(tree, sum, blow->trait_damage);
  branch.outcome.sneaked = branch.open && sneak->rest.count > 0;
  branch.sum = branch.outcome.sneaked
                   ? sp_tree_add_dice(tree, sp_tree_add_dice(tree, sum, sneak->whole), sneak->rest)
                   : sum;
  split_on_cancel(tree, branch);
}

static void
end_on_kill(SpHitTree *tree, double share)
{
  const double chance =
      share * sp_dist_mass((SpDist){1, tree->blow->last_roll, tree->kind->by_roll});
  const SpOutcome killed = {
      .pushed = true, .killed = true, .struck = true, .loss = sp_dist_constant(0)};

  if (!tree->kind->graze) {
    tree->result.land_chance += chance;
    tree->result.landed_kill_chance += chance;
  }
  sp_outcomes_add(&tree->result.outcomes, tree->arena, &killed, chance);
}

/* A target dies once it has lost more levels than it has. */
static void
drain(SpHitTree *tree, SpHitBranch branch, int more_levels)
{
  const int levels = branch.outcome.condition.drained +
                     sp_tree_count_strikes(tree) * tree->on_hit->levels + more_levels +
                     (branch.outcome.drains && tree->blow->tracks_levels);

  if (tree->on_hit->kills || levels > tree->blow->context.target->level) {
    end_on_kill(tree, branch.chance);
    return;
  }
  branch.outcome.condition.drained = (guint8)levels;
  start_damage(tree, branch);
}

/* A surging drain takes a level more, with its hit die, for each step of the base damage. */
static void
split_on_surge(SpHitTree *tree, SpHitBranch branch)
{
  const int sides = tree->blow->context.target->hit_die;
  const SpDist base = branch.base;

  for (int from = base.min, to; from <= sp_dist_max(base); from = to + 1) {
    const int more = from / (2 * sides);
    SpOnHit way = *branch.on_hit;
    SpHitBranch part = branch;

    to = MIN(sp_dist_max(base), (more + 1) * 2 * sides - 1);

    const SpDist slice = {from, to - from + 1, base.p + (from - base.min)};
    const double mass = sp_dist_mass(slice);

    if (mass <= 0)
      continue;
    sp_extra_add_roll(&way.unreducible, tree->arena, (SpDice){more, sides}, 1);
    part.chance *= mass;
    part.base = sp_dist_accumulate(tree->arena, (SpDist){0}, slice, 1 / mass);
    part.on_hit = &way;
    drain(tree, part, more);
  }
}

static void
split_on_extras(SpHitTree *tree, SpHitBranch branch)
{
  const SpBlowContext *context = &tree->blow->context;

  if (branch.chance <= 0)
    return;

  const SpOnHits ways = sp_strike_ways(tree);

  branch.slept = branch.outcome.condition.asleep;
  branch.open = sp_sneak_is_open(context->target, context->situation, branch.outcome.condition);
  branch.outcome.condition.asleep = false;
  for (int i = 0; i < ways.length; i++) {
    SpHitBranch part = branch;

    part.chance *= ways.items[i].chance;
    part.on_hit = &ways.items[i];
    if (part.on_hit->harmless)
      sp_hit_end(tree, part, 0);
    else if (tree->on_hit->surges)
      split_on_surge(tree, part);
    else
      drain(tree, part, 0);
  }
}

static void
split_on_bite(SpHitTree *tree, SpHitBranch branch)
{
  if (tree->blow->drains) {
    SpHitBranch draining = sp_tree_split(tree, &branch, BITE_DRAIN_CHANCE);

    draining.outcome.drains = true;
    split_on_extras(tree, draining);
  }
  split_on_extras(tree, branch);
}

static void
split_on_waking(SpHitTree *tree, SpTargetCondition condition)
{
  const SpBlow *blow = tree->blow;
  SpHitBranch awake = {
      .chance = 1,
      .outcome = {.condition = condition,
                  .struck = true,

                  .loss = sp_dist_constant(0)},
      .base =
          tree->kind->graze ? sp_dist_constant(blow->graze_base) : sp_tree_roll(tree, blow->base),
  };

  if (condition.asleep)
    split_on_bite(tree, sp_tree_split(tree, &awake, sp_sneak_sleep_chance(&blow->context)));
  awake.outcome.condition.asleep = false;
  split_on_bite(tree, awake);
}

static void
follow_hit(SpHitTree *tree, const SpHitKind *kind, SpTargetCondition condition)
{
  const SpBlow *blow = tree->blow;

  tree->kind = kind;
  tree->on_hit = &blow->on_hit[kind->roll_class];
  for (int cancelled = condition.cancelled; cancelled <= (condition.cancelled || blow->can_cancel);
       cancelled++)
    tree->further[cancelled] = sp_strike_further_loss(tree, cancelled);
  split_on_waking(tree, condition);
}

static void
follow_miss(SpHitTree *tree, double chance, SpTargetCondition condition)
{
  const double sleeps_on = condition.asleep ? sp_sneak_sleep_chance(&tree->blow->context) : 0;
  SpOutcome miss = {.condition = tree->is_last ? (SpTargetCondition){0} : condition,
                    .loss = sp_dist_constant(0)};

  sp_outcomes_add(&tree->result.outcomes, tree->arena, &miss, chance * sleeps_on);
  miss.condition.asleep = false;
  sp_outcomes_add(&tree->result.outcomes, tree->arena, &miss, chance * (1 - sleeps_on));
}

static SpHitKinds
roll_to_hit(SpHitTree *tree, SpTargetCondition condition)
{
  const SpBlow *blow = tree->blow;
  const SpDist accuracy = sp_blow_accuracy(blow, condition);

  tree->result.mean_accuracy =
      (1 - blow->sure_miss) * sp_dist_mean(accuracy) + blow->sure_miss * SP_SURE_MISS_ACCURACY;
  return tree->rand
             ? sp_hit_kinds_draw(tree->arena, blow, sp_tree_roll(tree, accuracy).min, tree->rand)
             : sp_hit_kinds(tree->arena, blow, accuracy);
}

static SpBlowResult
resolve(SpHitTree *tree, SpTargetCondition condition)
{
  if (tree->blow->resolve)
    return (SpBlowResult){
        tree->blow->resolve(tree->arena, tree->blow->parts, condition, tree->rand)};

  const SpHitKinds rolls = roll_to_hit(tree, condition);

  follow_miss(tree, rolls.miss, condition);
  for (int i = 0; i < rolls.n_kinds && !sp_arena_is_spent(tree->arena); i++)
    follow_hit(tree, &rolls.kinds[i], condition);
  return tree->result;
}

SpBlowResult
sp_blow_resolve(SpArena *arena, const SpBlow *blow, SpTargetCondition condition)
{
  return resolve(&(SpHitTree){arena, blow}, condition);
}

SpBlowResult
sp_blow_resolve_last(SpArena *arena, const SpBlow *blow, SpTargetCondition condition)
{
  return resolve(&(SpHitTree){arena, blow, .is_last = true}, condition);
}

SpBlowResult
sp_blow_draw(SpArena *arena, const SpBlow *blow, SpTargetCondition condition, GRand *rand)
{
  SpBlowResult result = resolve(&(SpHitTree){arena, blow, .rand = rand}, condition);
  const SpOutcomes all = sp_outcomes_copy(arena, &result.outcomes);

  result.outcomes.items[0] = sp_outcomes_pick(&all, all.length > 1 ? g_rand_double(rand) : 0);
  result.outcomes.length = 1;
  return result;
}
