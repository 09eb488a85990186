/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-reduction.h"

#include "rules/attack/sp-dr.h"
#include "rules/attack/sp-searing.h"

#define WOUND_TYPES                                                                                \
  (SP_BIT(SP_DAMAGE_TYPE_BLUNT) | SP_BIT(SP_DAMAGE_TYPE_PIERCE) | SP_BIT(SP_DAMAGE_TYPE_SLASH))

enum {
  /* From this insight you see through what halves your damage. */
  SEEING_INSIGHT = 32,
};

typedef struct {
  const SpReduction *reduction;
  bool pointed;
} Resisting;

/* How often a strike lands on each part of the body, in the order of SpBodyPart. */
static const int ODDS_HEW[] = {1, 1, 0, 1, 0};
static const int ODDS_FELL[] = {0, 0, 1, 0, 1};

/* NULL for the usual odds. */
static const int *
body_part_odds(const SpBlowContext *context)
{
  if (SP_HAS(context->traits, SP_TRAIT_HEW))
    return ODDS_HEW;
  if (SP_HAS(context->traits, SP_TRAIT_FELL))
    return ODDS_FELL;
  if (!SP_HAS(context->traits, SP_TRAIT_FOCUS_FIRE) &&
      (sp_context_has_lit_saber(context) || sp_context_has_tag(context, SP_TAG_EVEN_STRIKES)))
    return sp_dr_even_odds;
  return NULL;
}

static SpDist
dr_of_body(SpArena *arena, const SpBlowContext *context, bool cancelled)
{
  const SpCombatant *target = context->target;
  const int *odds = body_part_odds(context);
  int values[SP_N_BODY_PARTS];

  if (sp_context_has_tag(context, SP_TAG_PHASING))
    return sp_dr_roll(arena, target, target->phased_dr);
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    values[part] = target->dr[part] - (cancelled ? target->aura_dr[part] : 0);
  return sp_dr_of_parts(arena, target, values, odds,
                        sp_context_trait_chance(context, SP_TRAIT_FOCUS_FIRE));
}

static int
add_a_fifth(int damage, G_GNUC_UNUSED const void *data)
{
  return 6 * damage / 5;
}

static int
scale_extras(int damage, const void *reduction)
{
  const SpReduction *self = reduction;

  damage = self->serrated ? add_a_fifth(damage, NULL) : damage;
  return self->last_share.under ? sp_share_of(self->last_share, damage) : damage;
}

static int
resist(int damage, const void *data)
{
  const Resisting *resisting = data;
  const SpReduction *self = resisting->reduction;
  bool quartered = false;

  if (self->shrugged_off) {
    damage = 1;
  } else {
    damage /= MAX(1, self->soft_divisor);
    quartered = damage > 0 && self->resisted && !resisting->pointed;
    damage = quartered ? MAX(1, damage / 4) : self->weakness ? 2 * damage : damage;
  }
  if (self->halved && !quartered)
    damage = (damage + 1) / 2;
  return self->last_share.under ? sp_share_of(self->last_share, damage) : damage;
}

static bool
is_special(const SpReduction *self)
{
  return self->shrugged_off || self->soft_divisor > 0 || self->resisted || self->weakness ||
         self->halved || self->last_share.under > 0;
}

SpReduction
sp_reduction(const SpBlowContext *context)
{
  const bool *tags = context->target->tags;
  const SpDamageTypeSet open = WOUND_TYPES & ~context->target->resists;
  SpReduction self = {0};

  if (!sp_context_counts(context, SP_STEP_RESISTANCE))
    return self;

  self.serrated =
      sp_context_has_tag(context, SP_TAG_SERRATED) && tags[SP_MONSTER_TAG_SERRATION_VULNERABLE];
  self.untouched = tags[SP_MONSTER_TAG_INSUBSTANTIAL] && sp_searing_reach(context) != SP_REACH_FULL;
  self.halved =
      (tags[SP_MONSTER_TAG_HALVES_DAMAGE] && context->attacker->insight < SEEING_INSIGHT) ||
      sp_properties_has(context->target->properties, SP_PROPERTY_HALF_PHYSICAL_DAMAGE);
  SP_FOR_POWERS (power, context->weapon, SP_EFFECT_SCALE_LOSS, &context->scene)
    self.last_share = power->amount.share;
  if (context->kind == SP_BLOW_WEAPON || context->kind == SP_BLOW_PUNCH) {
    self.shrugged_off = tags[SP_MONSTER_TAG_RESISTS_WEAPONS];
    if (context->weapon && !sp_context_has_lit_saber(context) && context->weapon->material->soft &&
        tags[SP_MONSTER_TAG_THICK_SKIN])
      self.soft_divisor =
          context->weapon->thick_skin_divisor ? context->weapon->thick_skin_divisor : G_MAXINT;
    if (!SP_HAS(context->types, SP_DAMAGE_TYPE_ENERGY)) {
      const bool one_type_open = (open & (open - 1)) == 0;

      self.resisted = (context->types & open) == 0;
      self.weakness = !self.resisted && one_type_open;
    }
  }
  return self;
}

SpDist
sp_reduction_dr(SpArena *arena, const SpBlowContext *context, bool cancelled, bool first_strike,
                int skill_damage)
{
  if (!sp_context_counts(context, SP_STEP_DR))
    return sp_dist_constant(0);

  const SpDist whole = dr_of_body(arena, context, cancelled);
  const SpDist dr = sp_context_has_tag(context, SP_TAG_SPEAR)
                        ? sp_dr_lower(arena, whole, SP_SPEAR_PIERCING)
                        : whole;
  const int least = sp_context_by_rank(context, 0, 1);

  if (!first_strike || !SP_HAS(context->traits, SP_TRAIT_PENETRATE_ARMOR))
    return dr;
  return sp_dist_mix(arena, least > 0 ? sp_dr_lower(arena, dr, skill_damage) : dr,
                     sp_dr_lower(arena, dr, (least + 1) * skill_damage), 0.5);
}

bool
sp_reduction_has_aura(const SpBlowContext *context)
{
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    if (context->target->aura_dr[part] > 0)
      return true;
  return false;
}

SpDist
sp_reduction_apply(SpArena *arena, const SpReduction *self, SpDist damage, SpDist dr, bool pointed)
{
  const Resisting resisting = {self, pointed};

  if (self->untouched)
    return sp_dist_constant(0);
  if (self->serrated)
    damage = sp_dist_map(arena, damage, add_a_fifth, NULL);
  /* Unless DR is negative, the floor after it serves for the one before it too. */
  if (dr.min < 0)
    damage = sp_dist_clamp(arena, damage, 1, G_MAXINT);
  damage = sp_dist_add(arena, damage, sp_dist_negate(arena, dr));
  damage = sp_dist_clamp(arena, damage, 1, G_MAXINT);
  return is_special(self) ? sp_dist_map(arena, damage, resist, &resisting) : damage;
}

bool
sp_reduction_scales_extras(const SpReduction *self)
{
  return self->serrated || self->last_share.under > 0;
}

SpDist
sp_reduction_scale_extras(SpArena *arena, const SpReduction *self, SpDist extras)
{
  return sp_reduction_scales_extras(self) ? sp_dist_map(arena, extras, scale_extras, self) : extras;
}
