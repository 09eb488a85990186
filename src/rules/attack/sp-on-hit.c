/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-on-hit.h"

#include "rules/attack/sp-hit-chance.h"
#include "rules/attack/sp-power-damage.h"
#include "rules/attack/sp-save.h"

enum {
  MAX_POWERED = SP_MAX_HELPERS + 2,
  /* An artifact's bonus is missing, reducible or not, and the blow passes resistance or not. */
  MAX_ARTIFACT_WAYS = 4,
};

static const SpShare POSITIVE_BASE = {1, 1, .at_least_one = true};

/* Fills @items with those whose powers act, and returns their number. */
static int
list_powered(const SpBlowContext *context, const SpEquipped *items[MAX_POWERED])
{
  const SpEquipped *all[] = {context->source, context->launcher, context->helpers[0],
                             context->helpers[1], context->helpers[2]};
  G_STATIC_ASSERT(G_N_ELEMENTS(all) == MAX_POWERED);
  int count = 0;

  for (guint i = 0; i < MAX_POWERED && sp_context_counts(context, SP_STEP_EXTRAS); i++)
    if (all[i] && all[i]->powers.effects)
      items[count++] = all[i];
  return count;
}

static const SpEquipped *
artifact_of(const SpBlowContext *context)
{
  return context->launcher ? context->launcher : context->source;
}

static void
add_damage(SpOnHitCases *self, const SpStrike *strike)
{
  /* Of a shot's powers, only extras and what a coating picks act. */
  const SpEffectSet acting =
      strike->item->powers.effects &
      (strike->context->launcher ? SP_EFFECT_BIT(SP_EFFECT_EXTRA) | SP_EFFECT_BIT(SP_EFFECT_PICK)
                                 : SP_DAMAGING_EFFECTS);
  const SpPower *vorpal = sp_powers_last(strike->item, SP_EFFECT_VORPAL, strike->scene);

  for (SpEffect effect = 0; acting >> effect; effect++) {
    if (!(acting & SP_EFFECT_BIT(effect)))
      continue;
    SP_FOR_POWERS (power, strike->item, effect, strike->scene)
      if (effect != SP_EFFECT_VORPAL || power == vorpal)
        self->ways = sp_on_hits_join(strike->arena, self->ways, sp_power_damage(strike, power));
  }
}

static void
add_cancel(SpOnHitCases *self, const SpBlowContext *context, SpSave save)
{
  const double saves =
      save == SP_SAVE_NONE ? 0 : sp_save_chance(context, sp_save_power(context, save));

  self->cancel_chance = 1 - (1 - self->cancel_chance) * saves;
}

static void
add_harm(SpOnHitCases *self, const SpStrike *strike)
{
  SP_FOR_POWERS (power, strike->item, SP_EFFECT_CANCEL, strike->scene)
    add_cancel(self, strike->context, power->save);
  SP_FOR_POWERS (power, strike->item, SP_EFFECT_MAGICBANE, strike->scene)
    if (sp_magicbane_cancels(strike, power))
      add_cancel(self, strike->context, SP_SAVE_WEAPON);
  SP_FOR_POWERS (power, strike->item, SP_EFFECT_DRAIN, strike->scene) {
    self->levels++;
    self->surges |= power->surges;
  }
  self->kills |= sp_powers_last(strike->item, SP_EFFECT_KILL, strike->scene) != NULL;
}

static SpOnHitCases
apply_powers(SpStrike strike, bool applies)
{
  const SpEquipped *items[MAX_POWERED];
  const int n_items = list_powered(strike.context, items);
  SpOnHitCases self = {{sp_arena_new(strike.arena, SpOnHit, 1), 1}};
  SpScene scene = *strike.scene;

  self.ways.items[0] = sp_on_hit_nothing();
  scene.facts |= SP_BIT_IF(applies, SP_FACT_APPLIES);
  strike.scene = &scene;
  for (int i = 0; i < n_items; i++) {
    strike.item = items[i];
    add_damage(&self, &strike);
    if (!strike.context->launcher)
      add_harm(&self, &strike);
  }
  return self;
}

static void
add_artifact_bonus(SpArena *arena, const SpBlowContext *context, SpExtra *extra)
{
  const SpCombatant *target = context->target;
  const SpArtifactDamage *damage = &artifact_of(context)->damage;
  const bool doubled =
      (damage->type == SP_DAMAGE_TYPE_HOLY && SP_HAS(target->hates, SP_HATE_HOLY)) ||
      (damage->type == SP_DAMAGE_TYPE_DARK && SP_HAS(target->vulnerable, damage->type));
  const int factor = doubled ? 2 : 1;
  const int blades = sp_context_has_lit_saber(context) ? 3 : 1;

  sp_extra_add_roll(extra, arena,
                    (SpDice){blades * factor * damage->dice.count, damage->dice.sides}, 1);
  sp_extra_add_share(extra, POSITIVE_BASE, factor * damage->multiple);
}

/* Whether the bonus is added, whether it is unreducible and whether the blow passes resistance are
 * three separate questions to the game, and a target that saves may answer each differently. */
static SpOnHits
artifact_ways(SpArena *arena, const SpBlowContext *context, bool applies, double pointed)
{
  const double passing = context->launcher ? 0 : pointed;
  SpOnHits ways = {
      sp_arena_new(arena, SpOnHit, pointed > 0 && pointed < 1 ? MAX_ARTIFACT_WAYS : 1)};

  for (int unreducible = 0; unreducible <= applies; unreducible++) {
    for (int passes = 0; passes <= 1; passes++) {
      SpOnHit way = sp_on_hit_nothing();

      way.pointed = passes;
      way.chance = (passes ? passing : 1 - passing) * (!applies      ? 1
                                                       : unreducible ? pointed
                                                                     : 1 - pointed);
      if (way.chance <= 0)
        continue;
      if (applies)
        add_artifact_bonus(arena, context, unreducible ? &way.unreducible : &way.reducible);
      ways.items[ways.length++] = way;
    }
  }
  return ways;
}

/* @other with @chance, and otherwise @self. Only a magic artifact applies by chance, and none of
 * those drains or kills by it. */
static SpOnHitCases
mix_cases(SpArena *arena, const SpOnHitCases *self, const SpOnHitCases *other, double chance)
{
  SpOnHitCases mixed = *other;

  mixed.cancel_chance = (1 - chance) * self->cancel_chance + chance * other->cancel_chance;
  mixed.ways.length += self->ways.length;
  mixed.ways.items = sp_arena_new(arena, SpOnHit, mixed.ways.length);
  for (int i = 0; i < mixed.ways.length; i++) {
    const bool is_own = i < self->ways.length;

    mixed.ways.items[i] = is_own ? self->ways.items[i] : other->ways.items[i - self->ways.length];
    mixed.ways.items[i].chance *= is_own ? 1 - chance : chance;
  }
  return mixed;
}

static SpOnHitCases
cases_if(const SpStrike *strike, bool applies, double pointed)
{
  SpOnHitCases self = apply_powers(*strike, applies);

  self.ways = sp_on_hits_join(strike->arena, self.ways,
                              artifact_ways(strike->arena, strike->context, applies, pointed));
  return self;
}

SpOnHitCases
sp_on_hit(SpArena *arena, const SpBlowContext *context, SpDice weapon_dice, int roll)
{
  const SpEquipped *artifact = artifact_of(context);
  const double applies =
      sp_context_counts(context, SP_STEP_EXTRAS) ? sp_artifact_apply_chance(context) : 0;
  SpScene scene = context->scene;
  const SpStrike strike = {arena, context, NULL, &scene, weapon_dice};

  scene.roll = roll;
  if (applies <= 0)
    return apply_powers(strike, false);

  const bool has_point =
      artifact->damage.type != SP_DAMAGE_TYPE_PHYSICAL || artifact->record->against.length > 0;
  const SpOnHitCases applying = cases_if(&strike, true, has_point ? applies : 0);

  if (applies >= 1)
    return applying;

  const SpOnHitCases saved = cases_if(&strike, false, has_point ? applies : 0);

  return mix_cases(arena, &saved, &applying, applies);
}

static guint32
thresholds_of(const SpEquipped *item, const SpPowers *powers)
{
  guint32 rolls = 0;

  for (guint i = 0; i < powers->length; i++) {
    const SpPower *power = &powers->items[i];
    const int *range = power->when.ranges[SP_GAUGE_ROLL];

    if (SP_HAS(power->when.gauges, SP_GAUGE_ROLL))
      rolls |= SP_BIT(range[0]) | SP_BIT(range[1] + 1);
    if (power->effect == SP_EFFECT_MAGICBANE)
      rolls |= sp_magicbane_thresholds(item, power);
  }
  return rolls;
}

guint32
sp_on_hit_thresholds(const SpBlowContext *context)
{
  const SpEquipped *items[MAX_POWERED];
  guint32 rolls = 0;

  for (int i = list_powered(context, items) - 1; i >= 0; i--) {
    rolls |= thresholds_of(items[i], &items[i]->powers);
    for (guint j = 0; j < items[i]->n_addons; j++)
      rolls |= thresholds_of(items[i], &items[i]->addons[j]->powers);
  }
  return rolls & (SP_BIT(SP_D20 + 1) - SP_BIT(2));
}

double
sp_artifact_apply_chance(const SpBlowContext *context)
{
  const SpEquipped *item = artifact_of(context);
  const SpCombatant *target = context->target;

  if (!item || !item->is_artifact)
    return 0;

  const SpDamageType element = item->damage.type;

  if ((element == SP_DAMAGE_TYPE_NONE && item->to_hit_die == 0) ||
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
  const SpPower *power = sp_powers_last(context->source, SP_EFFECT_BLIND, &context->scene);

  return power && !context->target->tags[SP_MONSTER_TAG_NO_EYES] ? power->chance : 0;
}
