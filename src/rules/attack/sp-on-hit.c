/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-on-hit.h"

#include "rules/attack/sp-hit-chance.h"
#include "rules/attack/sp-target-accuracy.h"

enum {
  WEAPON_SAVE_POWER = 45,
  /* An artifact's bonus is missing, reducible or not, and the blow passes resistance or not. */
  MAX_CASES = 6,
};

static const SpShare WHOLE_BASE = {1, 1};
static const SpShare POSITIVE_BASE = {1, 1, .at_least_one = true};

static const SpEquipped *
powered_item(const SpBlowContext *context)
{
  return sp_context_counts(context, SP_STEP_EXTRAS) ? context->source : NULL;
}

static bool
shares_equal(SpShare share, SpShare other)
{
  return share.over == other.over && share.under == other.under &&
         share.at_least_one == other.at_least_one && share.rounds_up == other.rounds_up;
}

static void
add_share(SpExtra *self, SpShare share, int times)
{
  int i = 0;

  if (share.under == 0 || times == 0)
    return;
  while (i < self->n_shares && !shares_equal(self->shares[i].share, share))
    i++;
  g_assert(i < SP_MAX_BASE_SHARES);
  self->n_shares = MAX(self->n_shares, i + 1);
  self->shares[i].share = share;
  self->shares[i].times += times;
}

/* Adds one roll of @dice, multiplied. */
static void
add_roll(SpArena *arena, SpExtra *self, SpDice dice, int times)
{
  self->dice = times == 1 ? sp_dist_add_dice(arena, self->dice, dice)
                          : sp_dist_add(arena, self->dice,
                                        sp_dist_multiply(arena, sp_dist_dice(arena, dice), times));
}

static void
add_extra(SpArena *arena, const SpBlowContext *context, const SpPower *power, SpOnHit *on_hit)
{
  const SpAmount *amount = &power->amount;
  SpExtra *extra = power->reducible ? &on_hit->reducible : &on_hit->unreducible;
  const int flat = sp_power_amount(power, context->source, 0) -
                   amount->times * sp_share_of(amount->share, 0) +
                   amount->per_mastery * MAX(0, context->skills_at_expert - 1);

  add_share(extra, amount->share, amount->times);
  add_roll(arena, extra, amount->dice, amount->times);
  extra->dice = sp_dist_shift(extra->dice, flat);
}

static double
save_chance(const SpBlowContext *context, int power)
{
  const int luck = context->attacker->luck;
  const int sides = MAX(1, ABS(luck));
  double chance = 0;

  for (int face = 1; face <= sides; face++) {
    const int odds =
        100 + power + (luck < 0 ? -face : face) / 2 - CLAMP(context->target->level, 1, 50);

    chance += MIN(1.0, (double)context->target->magic_save / odds) / sides;
  }
  return chance;
}

static int
shock_factor(const SpCombatant *target)
{
  if (SP_HAS(target->resists, SP_DAMAGE_TYPE_SHOCK))
    return 0;
  return SP_HAS(target->vulnerable, SP_DAMAGE_TYPE_SHOCK) ? 2 : 1;
}

static void
add_bolt(SpArena *arena, const SpBlowContext *context, double chance, SpOnHit *on_hit)
{
  const SpCombatant *target = context->target;
  const int power = 12 + 2 * MAX(0, context->wand_rank - 1);
  const SpDist full = sp_dist_dice(arena, (SpDice){6, 6});
  const SpDist bolt =
      sp_dist_mix(arena, full, sp_dist_divide(arena, full, 2), save_chance(context, power));
  SpDist *dice = &on_hit->unreducible.dice;

  if (target->tags[SP_MONSTER_TAG_REFLECTS])
    return;
  *dice = sp_dist_mix(
      arena, *dice, sp_dist_add(arena, *dice, sp_dist_multiply(arena, bolt, shock_factor(target))),
      chance * sp_bolt_hit_chance(arena, target, sp_passes_armor(context)));
}

static SpCut
cut_of(const SpBlowContext *context, const SpPower *power)
{
  const bool pierces = SP_HAS(context->types, SP_DAMAGE_TYPE_PIERCE);

  if (power->cut != SP_CUT_BY_DAMAGE_TYPE)
    return power->cut;
  if (SP_HAS(context->types, SP_DAMAGE_TYPE_SLASH))
    return pierces ? SP_CUT_BEHEAD : SP_CUT_BISECT;
  return pierces ? SP_CUT_PIERCE : SP_CUT_SMASH;
}

static void
add_vorpal(SpArena *arena, const SpBlowContext *context, const SpPower *power, SpOnHit *on_hit)
{
  const bool *tags = context->target->tags;
  const SpCut cut = cut_of(context, power);

  if (cut == SP_CUT_BEHEAD) {
    on_hit->harmless = tags[SP_MONSTER_TAG_NO_HEAD];
    if (on_hit->harmless || tags[SP_MONSTER_TAG_NONCORPOREAL] || tags[SP_MONSTER_TAG_AMORPHOUS])
      return;
  }
  if ((cut == SP_CUT_BISECT && tags[SP_MONSTER_TAG_BIG]) ||
      (cut == SP_CUT_PIERCE &&
       (tags[SP_MONSTER_TAG_NO_BLOOD] || tags[SP_MONSTER_TAG_NO_ANATOMY]))) {
    add_share(&on_hit->reducible, WHOLE_BASE, 1);
    return;
  }
  add_share(&on_hit->reducible, WHOLE_BASE, 20 * power->amount.times);
  add_roll(arena, &on_hit->reducible, (SpDice){8, 20}, power->amount.times);
}

static SpOnHit
apply_powers(SpArena *arena, const SpBlowContext *context, const SpScene *scene)
{
  const SpEquipped *item = powered_item(context);
  SpOnHit self = {1, {sp_dist_constant(0)}, {sp_dist_constant(0)}};

  SP_FOR_POWERS (power, item, SP_EFFECT_EXTRA, scene)
    add_extra(arena, context, power, &self);
  SP_FOR_POWERS (power, item, SP_EFFECT_BOLT, scene)
    add_bolt(arena, context, power->chance, &self);

  const SpPower *vorpal = sp_powers_last(item, SP_EFFECT_VORPAL, scene);

  if (vorpal)
    add_vorpal(arena, context, vorpal, &self);
  return self;
}

static void
add_artifact_bonus(SpArena *arena, const SpBlowContext *context, SpExtra *extra)
{
  const SpCombatant *target = context->target;
  const SpArtifactDamage *damage = &context->source->damage;
  const bool doubled =
      (damage->type == SP_DAMAGE_TYPE_HOLY && SP_HAS(target->hates, SP_HATE_HOLY)) ||
      (damage->type == SP_DAMAGE_TYPE_DARK && SP_HAS(target->vulnerable, damage->type));
  const int factor = doubled ? 2 : 1;
  const int blades = sp_context_has_lit_saber(context) ? 3 : 1;

  add_roll(arena, extra, (SpDice){blades * factor * damage->dice.count, damage->dice.sides}, 1);
  add_share(extra, POSITIVE_BASE, factor * damage->multiple);
}

/* Adds @on_hit twice: passing the target's resistance, with chance @pointed, and not. */
static void
add_cases(SpOnHitCases *self, SpOnHit on_hit, double chance, double pointed)
{
  for (int passes = 0; passes <= 1; passes++) {
    on_hit.chance = chance * (passes ? pointed : 1 - pointed);
    on_hit.pointed = passes;
    if (on_hit.chance > 0)
      self->cases[self->n_cases++] = on_hit;
  }
}

static double
cancel_chance(const SpBlowContext *context, const SpScene *scene)
{
  if (!sp_powers_last(powered_item(context), SP_EFFECT_CANCEL, scene))
    return 0;
  return 1 - save_chance(context, WEAPON_SAVE_POWER);
}

/* Whether the bonus is added, whether it is unreducible and whether the blow passes resistance are
 * three separate questions to the game, and a target that saves may answer each differently. */
SpOnHitCases
sp_on_hit(SpArena *arena, const SpBlowContext *context, int roll)
{
  const SpEquipped *item = powered_item(context);
  const double applies = item ? sp_artifact_apply_chance(context) : 0;
  const bool has_point =
      item && (item->damage.type != SP_DAMAGE_TYPE_PHYSICAL || item->record->against.length > 0);
  const double pointed = has_point ? applies : 0;
  SpOnHitCases self = {sp_arena_new(arena, SpOnHit, applies > 0 && applies < 1 ? MAX_CASES : 1)};
  SpScene scene = context->scene;

  scene.roll = roll;
  if (applies < 1) {
    add_cases(&self, apply_powers(arena, context, &scene), 1 - applies, pointed);
    self.cancel_chance = (1 - applies) * cancel_chance(context, &scene);
  }
  if (applies <= 0)
    return self;

  scene.facts |= SP_BIT(SP_FACT_APPLIES);
  self.cancel_chance += applies * cancel_chance(context, &scene);
  for (int unreducible = 0; unreducible <= 1; unreducible++) {
    const double chance = applies * (unreducible ? pointed : 1 - pointed);

    if (chance <= 0)
      continue;

    SpOnHit on_hit = apply_powers(arena, context, &scene);

    add_artifact_bonus(arena, context, unreducible ? &on_hit.unreducible : &on_hit.reducible);
    add_cases(&self, on_hit, chance, pointed);
  }
  return self;
}

guint32
sp_on_hit_thresholds(const SpBlowContext *context)
{
  const SpEquipped *item = powered_item(context);
  guint32 rolls = 0;

  for (guint i = 0; item && i < item->powers.length; i++) {
    const SpCondition *when = &item->powers.items[i].when;

    if (SP_HAS(when->gauges, SP_GAUGE_ROLL))
      rolls |= SP_BIT(when->ranges[SP_GAUGE_ROLL][0]) | SP_BIT(when->ranges[SP_GAUGE_ROLL][1] + 1);
  }
  return rolls & (SP_BIT(SP_D20 + 1) - SP_BIT(2));
}

int
sp_extra_of_base(const SpExtra *self, int base)
{
  int sum = 0;

  for (int i = 0; i < self->n_shares; i++)
    sum += self->shares[i].times * sp_share_of(self->shares[i].share, base);
  return sum;
}

double
sp_artifact_apply_chance(const SpBlowContext *context)
{
  const SpEquipped *item = context->source;
  const SpCombatant *target = context->target;
  const SpDamageType element = item->damage.type;

  if ((element == SP_DAMAGE_TYPE_NONE && item->record->to_hit_die == 0) ||
      SP_HAS(target->resists, element) ||
      !sp_condition_holds(&(SpCondition){.any = item->record->against}, item, &context->scene) ||
      (element == SP_DAMAGE_TYPE_HOLY && SP_HAS(target->hates, SP_HATE_UNHOLY)) ||
      (element == SP_DAMAGE_TYPE_BLOOD && target->tags[SP_MONSTER_TAG_NO_BLOOD]))
    return 0;
  return element == SP_DAMAGE_TYPE_MAGIC ? MAX(0, 100 - target->magic_save) / 100.0 : 1;
}

double
sp_on_hit_blind_chance(const SpBlowContext *context)
{
  const SpPower *power = sp_powers_last(powered_item(context), SP_EFFECT_BLIND, &context->scene);

  return power && !context->target->tags[SP_MONSTER_TAG_NO_EYES] ? power->chance : 0;
}
