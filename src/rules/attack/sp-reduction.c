/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-reduction.h"

#include "rules/attack/sp-searing.h"
#include "rules/character/sp-traits.h"

#define WOUND_TYPES                                                                                \
  (SP_BIT(SP_DAMAGE_TYPE_BLUNT) | SP_BIT(SP_DAMAGE_TYPE_PIERCE) | SP_BIT(SP_DAMAGE_TYPE_SLASH))

enum {
  ALL_QUARTERS = 4,
};

typedef struct {
  const SpReduction *reduction;
  bool pointed;
} Resisting;

/* How often a strike lands on each part of the body, in the order of SpBodyPart. */
static const int ODDS_HEW[] = {1, 1, 0, 1, 0};
static const int ODDS_FELL[] = {0, 0, 1, 0, 1};
static const int ODDS_EVEN[] = {1, 1, 1, 1, 1};
static const int ODDS_USUAL[] = {1, 2, 2, 1, 1};

static const int *
body_part_odds(const SpBlowContext *context)
{
  if (SP_HAS(context->traits, SP_TRAIT_HEW))
    return ODDS_HEW;
  if (SP_HAS(context->traits, SP_TRAIT_FELL))
    return ODDS_FELL;
  if (!SP_HAS(context->traits, SP_TRAIT_FOCUS_FIRE) &&
      (context->lit_saber || sp_context_has_tag(context, SP_TAG_EVEN_STRIKES)))
    return ODDS_EVEN;
  return ODDS_USUAL;
}

static SpDist
dr_of_body(SpArena *arena, const SpBlowContext *context, bool cancelled)
{
  const SpTarget *target = &context->hero->build->target;
  const SpMonster *monster = target->monster;
  const int *odds = body_part_odds(context);
  int values[SP_N_BODY_PARTS];
  int lowest = G_MAXINT;
  int highest = 0;
  int total = 0;

  if (context->phases)
    return sp_dist_constant(monster->phased_dr);
  if (target->dr.is_set)
    return sp_dist_constant(target->dr.value);

  for (int part = 0; part < SP_N_BODY_PARTS; part++) {
    values[part] = (target->geared ? monster->geared_dr : monster->dr)[part];
    values[part] = MAX(0, values[part] - (cancelled ? monster->aura_dr[part] : 0));
    lowest = MIN(lowest, values[part]);
    highest = MAX(highest, values[part]);
    total += odds[part];
  }
  if (lowest == highest)
    return sp_dist_constant(lowest);

  const double aimed = sp_context_trait_chance(context, SP_TRAIT_FOCUS_FIRE);
  double *p = sp_arena_new(arena, double, highest - lowest + 1);

  p[0] = aimed;
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    p[values[part] - lowest] += (1 - aimed) * odds[part] / total;
  return (SpDist){lowest, highest - lowest + 1, p};
}

static SpDist
lower_dr(SpArena *arena, SpDist dr, int amount)
{
  return sp_dist_clamp(arena, sp_dist_shift(dr, -amount), 0, G_MAXINT);
}

static bool
is_hunted(const SpBlowContext *context)
{
  const SpMonster *target = context->target;

  if (!sp_context_has_tag(context, SP_TAG_BEAST_HUNTING) ||
      !(target->tags[SP_MONSTER_TAG_ANIMAL] || target->tags[SP_MONSTER_TAG_IMPURE]))
    return false;
  return !sp_context_has_tag(context, SP_TAG_HUNTS_WITH_POINT) ||
         !SP_HAS(target->resists, SP_DAMAGE_TYPE_PIERCE) ||
         SP_HAS(target->resists, SP_DAMAGE_TYPE_SLASH);
}

static int
add_a_fifth(int damage, G_GNUC_UNUSED const void *data)
{
  return 6 * damage / 5;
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
    damage = damage * self->quarters_kept / ALL_QUARTERS;
    quartered = damage > 0 && self->resisted && !resisting->pointed;
    damage = quartered ? MAX(1, damage / 4) : self->weakness ? 2 * damage : damage;
  }
  if (self->halved && !quartered)
    damage = (damage + 1) / 2;
  return self->hunted ? add_a_fifth(damage, NULL) : damage;
}

SpReduction
sp_reduction(const SpBlowContext *context)
{
  const bool *tags = context->target->tags;
  const SpDamageTypeSet open = WOUND_TYPES & ~context->target->resists;
  SpReduction self = {.quarters_kept = ALL_QUARTERS};

  if (!sp_context_counts(context, SP_STEP_RESISTANCE))
    return self;

  self.serrated =
      sp_context_has_tag(context, SP_TAG_SERRATED) && tags[SP_MONSTER_TAG_SERRATION_VULNERABLE];
  self.untouched = tags[SP_MONSTER_TAG_INSUBSTANTIAL] && sp_searing_reach(context) != SP_REACH_FULL;
  self.halved = tags[SP_MONSTER_TAG_HALVES_DAMAGE];
  self.hunted = is_hunted(context);
  if (context->kind == SP_BLOW_WEAPON || context->kind == SP_BLOW_PUNCH) {
    self.shrugged_off = tags[SP_MONSTER_TAG_RESISTS_WEAPONS];
    if (context->weapon && !context->lit_saber && sp_item_material(context->weapon)->soft &&
        tags[SP_MONSTER_TAG_THICK_SKIN])
      self.quarters_kept = context->type->is_artifact ? 1 : 0;
    if (!SP_HAS(context->types, SP_DAMAGE_TYPE_ENERGY)) {
      const bool one_type_open = (open & (open - 1)) == 0;

      self.resisted = (context->types & open) == 0;
      self.weakness = !self.resisted && one_type_open;
    }
  }
  self.special = self.shrugged_off || self.quarters_kept != ALL_QUARTERS || self.resisted ||
                 self.weakness || self.halved || self.hunted;
  return self;
}

SpDist
sp_reduction_dr(SpArena *arena, const SpBlowContext *context, bool cancelled, bool first_strike,
                int skill_damage)
{
  if (!sp_context_counts(context, SP_STEP_DR))
    return sp_dist_constant(0);

  const SpDist dr = lower_dr(arena, dr_of_body(arena, context, cancelled),
                             sp_context_has_tag(context, SP_TAG_SPEAR) ? 2 : 0);
  const int least = sp_context_by_rank(context, 0, 1);

  if (!first_strike || !SP_HAS(context->traits, SP_TRAIT_PENETRATE_ARMOR))
    return dr;
  return sp_dist_mix(arena, lower_dr(arena, dr, least * skill_damage),
                     lower_dr(arena, dr, (least + 1) * skill_damage), 0.5);
}

bool
sp_reduction_has_aura(const SpBlowContext *context)
{
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    if (context->target->aura_dr[part] > 0)
      return !context->hero->build->target.dr.is_set;
  return false;
}

SpDist
sp_reduction_apply(SpArena *arena, const SpReduction *self, SpDist damage, SpDist dr, bool pointed)
{
  const Resisting resisting = {self, pointed};

  if (self->untouched)
    return sp_dist_constant(0);
  if (self->serrated)
    damage = sp_reduction_serrate(arena, damage);
  /* DR is never negative, so one floor serves for the one before it too. */
  damage = sp_dist_add(arena, damage, sp_dist_negate(arena, dr));
  damage = sp_dist_clamp(arena, damage, 1, G_MAXINT);
  return self->special ? sp_dist_map(arena, damage, resist, &resisting) : damage;
}

SpDist
sp_reduction_serrate(SpArena *arena, SpDist damage)
{
  return sp_dist_map(arena, damage, add_a_fifth, NULL);
}
