/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-blow.h"

#include "rules/attack/sp-searing.h"
#include "rules/attack/sp-target-accuracy.h"

static SpDist
bladedance_damage(SpArena *arena, const SpBlow *self, int bonus)
{
  const SpDist damage = sp_dist_shift(self->trait_damage, bonus);

  if (self->context.trait_rank >= SP_RANK_EXPERT)
    return damage;
  return sp_dist_divide(arena, sp_dist_shift(damage, 2), 3);
}

static void
set_on_hit(SpBlow *self, SpArena *arena)
{
  const guint32 thresholds = sp_on_hit_thresholds(&self->context);

  self->on_hit = sp_arena_new(arena, SpOnHitCases, 1 + __builtin_popcount(thresholds));
  for (int roll = 1; roll <= SP_D20; roll++) {
    if (roll == 1 || SP_HAS(thresholds, roll)) {
      self->on_hit[self->n_roll_classes] =
          sp_on_hit(arena, &self->context, self->plain.dice.main, roll);
      self->can_cancel |= self->on_hit[self->n_roll_classes++].cancel_chance > 0;
      self->last_roll = roll;
    }
    self->roll_class[roll] = (guint8)(self->n_roll_classes - 1);
  }
  for (int i = 0; i < self->n_staggers; i++)
    if (self->staggers[i].faces < SP_D20)
      self->last_roll = MAX(self->last_roll, self->staggers[i].faces + 1);
}

static void
set_reduction(SpBlow *self, SpArena *arena, int penetration)
{
  const SpBlowContext *context = &self->context;
  /* The other hand may have cancelled the target before this blow. */
  const bool may_be_cancelled = sp_reduction_has_aura(context);
  const bool strikes_again = self->extra_strikes + self->extra_ends > 0;

  self->reduction = sp_reduction(context);
  self->can_cancel &= may_be_cancelled;
  for (int further = 0; further <= strikes_again; further++)
    for (int cancelled = 0; cancelled <= may_be_cancelled; cancelled++)
      self->dr[further][cancelled] =
          sp_reduction_dr(arena, context, cancelled, !further, penetration);
}

SpBlow *
sp_blow_new(SpArena *arena, const SpBlowContext *context)
{
  SpBlow *self = sp_arena_new(arena, SpBlow, 1);

  self->context = *context;
  self->accuracy = self->base = self->bonuses = self->unreduced = sp_dist_constant(0);
  return self;
}

void
sp_blow_add_stagger(SpBlow *self, int faces, double chance)
{
  if (faces <= 0 || chance <= 0)
    return;
  g_assert(self->n_staggers < SP_MAX_STAGGERS);
  self->staggers[self->n_staggers++] = (SpStagger){faces, chance, chance};
}

void
sp_blow_add_traits(SpBlow *self, SpArena *arena, SpDist skill_damage, int dance_bonus)
{
  static const SpTrait markless[] = {SP_TRAIT_HEW, SP_TRAIT_BLADEDANCE, SP_TRAIT_BLADESONG,
                                     SP_TRAIT_BRACED, SP_TRAIT_STOP_THRUST};
  const SpBlowContext *context = &self->context;
  const SpWeaponDice *dice = &self->plain.dice;

  if (!context->traits)
    return;
  self->graze_base =
      MAX(1, dice->main.count + dice->bonus.count + dice->flat + context->weapon->enchantment);
  self->bleed = (dice->main.count * dice->main.sides + dice->bonus.count * dice->bonus.sides) / 2 +
                dice->flat + sp_context_by_rank(context, 1, 2);
  self->trait_damage =
      sp_dist_add(arena, sp_weapon_dice_roll(arena, dice, context->attacker->luck), skill_damage);
  self->follows_spell_clock |= SP_HAS(context->traits, SP_TRAIT_BLADESONG);
  sp_blow_add_stagger(self, SP_D20, sp_context_trait_chance(context, SP_TRAIT_KNOCK_BACK));

  for (guint i = 0; i < G_N_ELEMENTS(markless); i++) {
    const double chance = sp_context_trait_chance(context, markless[i]);

    if (chance <= 0)
      continue;

    const SpDist added = markless[i] == SP_TRAIT_BLADEDANCE
                             ? bladedance_damage(arena, self, dance_bonus)
                             : self->trait_damage;

    self->bonuses =
        sp_dist_mix(arena, self->bonuses, sp_dist_add(arena, self->bonuses, added), chance);
  }
}

void
sp_blow_finish(SpBlow *self, SpArena *arena, int penetration)
{
  const SpBlowContext *context = &self->context;

  self->sure_miss = sp_sure_miss_chance(context);
  self->general_study = sp_powers_sum(context->weapon, SP_EFFECT_STUDY, &context->scene);
  set_on_hit(self, arena);
  self->stuns = context->weapon && context->weapon->material &&
                context->weapon->material->stuns_attacker && context->situation->target_attacked;
  set_reduction(self, arena, penetration);
  if (sp_context_counts(context, SP_STEP_SEARING))
    self->unreduced = sp_dist_add(arena, self->unreduced, sp_searing_damage(arena, context));
  if (sp_context_counts(context, SP_STEP_POISON))
    self->unreduced = sp_dist_add(arena, self->unreduced, sp_poison_damage(arena, context));
}

int
sp_blow_study_after(const SpBlow *self, int study)
{
  if (study >= self->study.limit)
    return study;
  return self->study.stops ? MIN(study + self->study.step, self->study.limit)
                           : study + self->study.step;
}

SpDist
sp_blow_accuracy(const SpBlow *self, SpTargetCondition condition)
{
  return sp_dist_shift(self->accuracy, sp_accuracy_from_condition(&self->context, condition, NULL));
}
