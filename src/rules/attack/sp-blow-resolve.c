/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-blow-resolve.h"

#include "rules/attack/sp-hit-kinds.h"
#include "rules/attack/sp-sneak.h"
#include "rules/attack/sp-target-accuracy.h"

#include <math.h>

/* A hit is followed down a tree. Each stage splits the branch on one chance event that ties damage
 * to a mark on the target or to another roll, and hands the halves to the next stage. Whatever is
 * independent is convolved and never splits.
 *
 * To draw one hit, the same tree is walked with every distribution replaced by a draw from it
 * where it is used, and every split going one way. */

enum {
  OPENING_MOVES = 2,
  PUNCTURES_TO_BREAK = 10,
};

#define BITE_DRAIN_CHANCE (1.0 / 3)
#define STREAMING_CONFUSION_CHANCE 0.1

typedef struct {
  SpArena *arena;
  const SpBlow *blow;
  const SpHitKind *kind;
  const SpOnHitCases *on_hit;
  /* The loss to all strikes but the first, before and after cancelling. */
  SpDist further[2];
  SpBlowResult result;
  /* NULL unless one hit is being drawn. */
  GRand *rand;
  /* No blow follows, so what this one leaves on the target need not be told apart. */
  bool is_last;
} Tree;

typedef struct {
  /* Given the kind of hit. */
  double chance;
  SpOutcome outcome;
  const SpOnHit *on_hit;
  SpDist base;
  /* The reducible damage so far. It holds the base unless the extras need that kept apart. */
  SpDist sum;
  bool open;
  bool slept;
} Branch;

static SpDist
roll(const Tree *tree, SpDist dist)
{
  return tree->rand && dist.length > 1
             ? sp_dist_constant(sp_dist_value_at(dist, g_rand_double(tree->rand)))
             : dist;
}

static double
odds(const Tree *tree, double chance)
{
  return tree->rand && chance > 0 && chance < 1 ? g_rand_double(tree->rand) < chance : chance;
}

static SpDist
add_roll(const Tree *tree, SpDist sum, SpDist dist)
{
  return sp_dist_add(tree->arena, sum, roll(tree, dist));
}

static SpDist
add_dice(const Tree *tree, SpDist sum, SpDice dice)
{
  if (!tree->rand)
    return sp_dist_add_dice(tree->arena, sum, dice);
  for (int i = 0; dice.sides > 0 && i < dice.count; i++)
    sum = sp_dist_shift(sum, g_rand_int_range(tree->rand, 1, dice.sides + 1));
  return sum;
}

static int
with_reducible_extras(int base, const void *on_hit)
{
  return base + sp_extra_of_base(&((const SpOnHit *)on_hit)->reducible, base);
}

static SpDist
add_base(const Tree *tree, SpDist sum, SpDist base, const SpOnHit *on_hit)
{
  SpArena *arena = tree->arena;

  sum = add_roll(tree, sum, on_hit->reducible.dice);
  if (on_hit->unreducible.n_shares > 0)
    return sum;
  if (on_hit->reducible.n_shares > 0)
    base = sp_dist_map(arena, base, with_reducible_extras, on_hit);
  return sp_dist_add(arena, sum, base);
}

static SpDist
strike_loss(const Tree *tree, SpDist sum, SpDist base, const SpOnHit *on_hit, SpDist dr)
{
  SpArena *arena = tree->arena;
  const SpReduction *reduction = &tree->blow->reduction;
  const bool scales = sp_reduction_scales_extras(reduction);
  const SpDist dice = roll(tree, on_hit->unreducible.dice);
  SpDist loss = {0};

  if (on_hit->unreducible.n_shares == 0)
    loss = sp_reduction_apply(arena, reduction, sum, dr, on_hit->pointed);
  for (int rolled = base.min;
       on_hit->unreducible.n_shares > 0 && rolled <= sp_dist_max(base) && !sp_arena_is_spent(arena);
       rolled++) {
    const SpDist reused = sp_dist_shift(scales ? dice : sp_dist_constant(0),
                                        sp_extra_of_base(&on_hit->unreducible, rolled));
    const SpDist reduced = sp_reduction_apply(
        arena, reduction, sp_dist_shift(sum, with_reducible_extras(rolled, on_hit)), dr,
        on_hit->pointed);

    loss = sp_dist_accumulate(
        arena, loss,
        sp_dist_add(arena, reduced, sp_reduction_scale_extras(arena, reduction, reused)),
        sp_dist_chance(base, rolled));
  }
  if (!scales || on_hit->unreducible.n_shares == 0)
    loss = sp_dist_add(arena, loss, sp_reduction_scale_extras(arena, reduction, dice));
  loss = add_roll(tree, add_roll(tree, loss, on_hit->apart), tree->blow->unreduced);
  /* A power of a weapon with a minus can take away, but no strike heals. */
  return sp_dist_clamp(arena, loss, 0, G_MAXINT);
}

/* The ways that the powers can turn out, or in a draw one of them, with chance 1. */
static SpOnHits
ways_to_follow(const Tree *tree)
{
  const SpOnHits ways = tree->on_hit->ways;

  if (!tree->rand || ways.length == 1)
    return ways;

  SpOnHit *way = sp_arena_new(tree->arena, SpOnHit, 1);
  double left = g_rand_double(tree->rand);
  int i = 0;

  for (; i < ways.length - 1 && left >= ways.items[i].chance; i++)
    left -= ways.items[i].chance;
  *way = ways.items[i];
  way->chance = 1;
  return (SpOnHits){way, 1};
}

static int
count_strikes(const Tree *tree)
{
  return tree->blow->context.target->tags[SP_MONSTER_TAG_WARPS] ? 1 : tree->kind->strikes;
}

static SpDist
further_strike(const Tree *tree, bool cancelled)
{
  const SpBlow *blow = tree->blow;
  const SpDist base = roll(tree, blow->base);
  const SpOnHits ways = ways_to_follow(tree);
  SpDist loss = {0};

  for (int i = 0; i < ways.length && !sp_arena_is_spent(tree->arena); i++) {
    const SpOnHit *on_hit = &ways.items[i];
    const SpDist sum = add_base(tree, sp_dist_constant(0), base, on_hit);

    loss = sp_dist_accumulate(
        tree->arena, loss, strike_loss(tree, sum, base, on_hit, roll(tree, blow->dr[1][cancelled])),
        on_hit->chance);
  }
  return roll(tree, loss);
}

static SpDist
further_strikes(const Tree *tree, bool cancelled)
{
  if (count_strikes(tree) == 1 || !sp_context_counts(&tree->blow->context, SP_STEP_STRIKES))
    return sp_dist_constant(0);

  const SpDist one = further_strike(tree, cancelled);
  SpDist all = one;

  for (int i = 2; i < count_strikes(tree); i++)
    all = sp_dist_add(tree->arena, all, tree->rand ? further_strike(tree, cancelled) : one);
  return all;
}

/* Takes @chance out of @branch, and returns that part. */
static Branch
split(const Tree *tree, Branch *branch, double chance)
{
  Branch part = *branch;

  chance = odds(tree, chance);

  part.chance *= chance;
  branch->chance *= 1 - chance;
  return part;
}

static void
stun_and_push(const SpBlowContext *context, SpOutcome *outcome)
{
  const SpSituation *situation = context->situation;

  outcome->condition.stunned = outcome->staggered = true;
  outcome->pushed |= !situation->flat_footed && !context->target->tags[SP_MONSTER_TAG_ANCHORED] &&
                     situation->target_state != SP_TARGET_STATE_TRAPPED;
}

static void
end_on_stagger(Tree *tree, Branch branch, double mean_loss)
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
    stun_and_push(&blow->context, &branch.outcome);
  tree->result.sneak_chance += branch.outcome.sneaked ? chance : 0;

  if (tree->is_last) {
    const SpOutcome any = {.drains = branch.outcome.drains, .loss = branch.outcome.loss};

    sp_outcomes_add(&tree->result.outcomes, tree->arena, &any, chance);
    return;
  }
  sp_outcomes_add(&tree->result.outcomes, tree->arena, &branch.outcome, steady);
  stun_and_push(&blow->context, &branch.outcome);
  sp_outcomes_add(&tree->result.outcomes, tree->arena, &branch.outcome, chance - steady);
}

static void
split_on_openings(Tree *tree, Branch branch, double mean_loss)
{
  const SpBlowContext *context = &tree->blow->context;

  if (!tree->blow->tracks_openings || tree->is_last) {
    end_on_stagger(tree, branch, mean_loss);
    return;
  }

  const double blinding =
      branch.slept ? 0 : 1 - pow(1 - sp_on_hit_blind_chance(context), tree->kind->strikes);
  const double opening = sp_context_trait_chance(context, SP_TRAIT_CREATE_OPENING);

  for (int blinds = 0; blinds <= 1; blinds++) {
    for (int opens = 0; opens <= 1; opens++) {
      Branch part = branch;

      part.chance *= (blinds ? blinding : 1 - blinding) * (opens ? opening : 1 - opening);
      part.outcome.condition.blinded |= blinds;
      if (opens)
        part.outcome.condition.opening = OPENING_MOVES;
      if (part.chance > 0)
        end_on_stagger(tree, part, mean_loss);
    }
  }
}

static void
split_on_confusion(Tree *tree, Branch branch, double mean_loss)
{
  const SpBlowContext *context = &tree->blow->context;

  if (tree->blow->tracks_openings && !tree->is_last && sp_context_is_streaming(context) &&
      !context->target->tags[SP_MONSTER_TAG_MINDLESS]) {
    Branch confused =
        split(tree, &branch, 1 - pow(1 - STREAMING_CONFUSION_CHANCE, count_strikes(tree)));

    confused.outcome.condition.confused = true;
    split_on_openings(tree, confused, mean_loss);
  }
  split_on_openings(tree, branch, mean_loss);
}

static void
deal_damage(Tree *tree, Branch branch)
{
  const SpBlow *blow = tree->blow;
  SpTargetCondition *condition = &branch.outcome.condition;

  if (branch.chance <= 0 || sp_arena_is_spent(tree->arena))
    return;

  const SpDist first = strike_loss(tree, branch.sum, branch.base, branch.on_hit,
                                   roll(tree, blow->dr[0][condition->cancelled]));

  condition->general_study =
      (gint16)(condition->general_study + count_strikes(tree) * blow->general_study);
  branch.outcome.loss = sp_dist_add(tree->arena, first, tree->further[condition->cancelled]);
  split_on_confusion(tree, branch, sp_dist_mean(branch.outcome.loss));
}

/* The damage that breaks through becomes general study, so each of its values is a branch. */
static void
split_on_puncture(Tree *tree, Branch branch)
{
  const SpBlow *blow = tree->blow;

  if (branch.chance > 0 && SP_HAS(blow->context.traits, SP_TRAIT_PUNCTURE)) {
    branch.outcome.condition.punctures += sp_context_by_rank(&blow->context, 1, 2);

    const SpDist damage = roll(tree, blow->trait_damage);
    Branch through = split(
        tree, &branch, MIN(1.0, (double)branch.outcome.condition.punctures / PUNCTURES_TO_BREAK));

    if (tree->is_last) {
      through.sum = sp_dist_add(tree->arena, through.sum, damage);
      deal_damage(tree, through);
    }
    for (int value = damage.min; !tree->is_last && value <= sp_dist_max(damage); value++) {
      Branch part = through;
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
split_on_bleed(Tree *tree, Branch branch)
{
  Branch bled = split(tree, &branch, sp_context_trait_chance(&tree->blow->context, SP_TRAIT_BLEED));

  bled.sum = sp_dist_shift(bled.sum, tree->blow->bleed);
  bled.outcome.bleed = tree->blow->bleed;
  split_on_puncture(tree, branch);
  split_on_puncture(tree, bled);
}

/* Only one style acts, so fell and stunning strike share a stage. */
static void
split_on_style(Tree *tree, Branch branch)
{
  const SpBlowContext *context = &tree->blow->context;
  const double stunning = sp_context_trait_chance(context, SP_TRAIT_STUNNING_STRIKE);
  const double wounding = branch.outcome.condition.leg_wounded
                              ? 0
                              : sp_context_trait_chance(context, SP_TRAIT_FELL) / 20;
  Branch styled = split(tree, &branch, stunning + wounding);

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
    styled.sum = add_roll(tree, styled.sum, tree->blow->trait_damage);
    styled.sum = add_dice(tree, styled.sum, (SpDice){stunning > 0 ? 2 : 0, 10});
  }
  split_on_bleed(tree, styled);
}

static void
split_on_joust(Tree *tree, Branch branch)
{
  const SpBlowContext *context = &tree->blow->context;
  Branch joust = split(tree, &branch, tree->blow->joust_chance);

  split_on_style(tree, branch);
  if (joust.chance <= 0)
    return;
  joust.sum =
      add_dice(tree, joust.sum, (SpDice){2, sp_context_is(context, SP_FACT_MAIN_HAND) ? 10 : 2});
  stun_and_push(context, &joust.outcome);
  split_on_style(tree, joust);
}

static void
split_on_cancel(Tree *tree, Branch branch)
{
  if (tree->blow->can_cancel && !branch.outcome.condition.cancelled) {
    Branch cancelled = split(tree, &branch, tree->on_hit->cancel_chance);

    cancelled.outcome.condition.cancelled = true;
    split_on_joust(tree, cancelled);
  }
  split_on_joust(tree, branch);
}

/* Adds what every hit has: study, bonuses, long slashes and the sneak attack. */
static void
start_damage(Tree *tree, Branch branch)
{
  const SpBlow *blow = tree->blow;
  const SpBlowContext *context = &blow->context;
  SpTargetCondition *condition = &branch.outcome.condition;
  const SpSneak *sneak = &blow->sneak[condition->unaware];

  if (!tree->kind->graze)
    condition->study = (gint16)sp_blow_study_after(blow, condition->study);

  SpDist sum = add_base(tree, roll(tree, blow->bonuses), branch.base, branch.on_hit);

  if (sp_context_counts(context, SP_STEP_STUDY))
    sum =
        add_dice(tree, sp_dist_shift(sum, condition->general_study), (SpDice){1, condition->study});
  condition->general_study = (gint16)(condition->general_study < 0 ? condition->general_study + 1
                                                                   : condition->general_study / 2);
  for (int i = 0; i < tree->kind->slashes; i++)
    sum = add_roll(tree, sum, blow->trait_damage);
  branch.outcome.sneaked = branch.open && sneak->rest.count > 0;
  branch.sum =
      branch.outcome.sneaked ? add_dice(tree, add_dice(tree, sum, sneak->whole), sneak->rest) : sum;
  split_on_cancel(tree, branch);
}

static void
end_on_kill(Tree *tree, double share)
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
drain(Tree *tree, Branch branch, int more_levels)
{
  const int levels = branch.outcome.condition.drained + count_strikes(tree) * tree->on_hit->levels +
                     more_levels + (branch.outcome.drains && tree->blow->tracks_levels);

  if (tree->on_hit->kills || levels > tree->blow->context.target->level) {
    end_on_kill(tree, branch.chance);
    return;
  }
  branch.outcome.condition.drained = (guint8)levels;
  start_damage(tree, branch);
}

/* A surging drain takes a level more, with its hit die, for each step of the base damage. */
static void
split_on_surge(Tree *tree, Branch branch)
{
  const int sides = tree->blow->context.target->hit_die;
  const SpDist base = branch.base;

  for (int from = base.min, to; from <= sp_dist_max(base); from = to + 1) {
    const int more = from / (2 * sides);
    SpOnHit way = *branch.on_hit;
    Branch part = branch;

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
split_on_extras(Tree *tree, Branch branch)
{
  const SpBlowContext *context = &tree->blow->context;

  if (branch.chance <= 0)
    return;

  const SpOnHits ways = ways_to_follow(tree);

  branch.slept = branch.outcome.condition.asleep;
  branch.open = sp_sneak_is_open(context->target, context->situation, branch.outcome.condition);
  branch.outcome.condition.asleep = false;
  for (int i = 0; i < ways.length; i++) {
    Branch part = branch;

    part.chance *= ways.items[i].chance;
    part.on_hit = &ways.items[i];
    if (part.on_hit->harmless)
      end_on_stagger(tree, part, 0);
    else if (tree->on_hit->surges)
      split_on_surge(tree, part);
    else
      drain(tree, part, 0);
  }
}

static void
split_on_bite(Tree *tree, Branch branch)
{
  if (tree->blow->drains) {
    Branch draining = split(tree, &branch, BITE_DRAIN_CHANCE);

    draining.outcome.drains = true;
    split_on_extras(tree, draining);
  }
  split_on_extras(tree, branch);
}

static void
split_on_waking(Tree *tree, SpTargetCondition condition)
{
  const SpBlow *blow = tree->blow;
  Branch awake = {
      .chance = 1,
      .outcome = {.condition = condition,
                  .struck = true,

                  .loss = sp_dist_constant(0)},
      .base = tree->kind->graze ? sp_dist_constant(blow->graze_base) : roll(tree, blow->base),
  };

  if (condition.asleep)
    split_on_bite(tree, split(tree, &awake, sp_sneak_sleep_chance(&blow->context)));
  awake.outcome.condition.asleep = false;
  split_on_bite(tree, awake);
}

static void
follow_hit(Tree *tree, const SpHitKind *kind, SpTargetCondition condition)
{
  const SpBlow *blow = tree->blow;

  tree->kind = kind;
  tree->on_hit = &blow->on_hit[kind->roll_class];
  for (int cancelled = condition.cancelled; cancelled <= (condition.cancelled || blow->can_cancel);
       cancelled++)
    tree->further[cancelled] = further_strikes(tree, cancelled);
  split_on_waking(tree, condition);
}

static void
follow_miss(Tree *tree, double chance, SpTargetCondition condition)
{
  const double sleeps_on = condition.asleep ? sp_sneak_sleep_chance(&tree->blow->context) : 0;
  SpOutcome miss = {.condition = tree->is_last ? (SpTargetCondition){0} : condition,
                    .loss = sp_dist_constant(0)};

  sp_outcomes_add(&tree->result.outcomes, tree->arena, &miss, chance * sleeps_on);
  miss.condition.asleep = false;
  sp_outcomes_add(&tree->result.outcomes, tree->arena, &miss, chance * (1 - sleeps_on));
}

static SpHitKinds
roll_to_hit(Tree *tree, SpTargetCondition condition)
{
  const SpBlow *blow = tree->blow;
  const SpDist accuracy =
      sp_dist_shift(blow->accuracy, sp_accuracy_from_condition(&blow->context, condition, NULL));

  tree->result.mean_accuracy =
      (1 - blow->sure_miss) * sp_dist_mean(accuracy) + blow->sure_miss * SP_SURE_MISS_ACCURACY;
  return tree->rand ? sp_hit_kinds_draw(tree->arena, blow, roll(tree, accuracy).min, tree->rand)
                    : sp_hit_kinds(tree->arena, blow, accuracy);
}

static SpBlowResult
resolve(Tree *tree, SpTargetCondition condition)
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
  return resolve(&(Tree){arena, blow}, condition);
}

SpBlowResult
sp_blow_resolve_last(SpArena *arena, const SpBlow *blow, SpTargetCondition condition)
{
  return resolve(&(Tree){arena, blow, .is_last = true}, condition);
}

SpBlowResult
sp_blow_draw(SpArena *arena, const SpBlow *blow, SpTargetCondition condition, GRand *rand)
{
  SpBlowResult result = resolve(&(Tree){arena, blow, .rand = rand}, condition);
  const SpOutcomes all = sp_outcomes_copy(arena, &result.outcomes);

  result.outcomes.items[0] = sp_outcomes_pick(&all, all.length > 1 ? g_rand_double(rand) : 0);
  result.outcomes.length = 1;
  return result;
}
