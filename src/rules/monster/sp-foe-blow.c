/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-foe-blow.h"

#include "rules/attack/sp-base-damage.h"
#include "rules/attack/sp-blow-resolve.h"
#include "rules/attack/sp-dr.h"
#include "rules/attack/sp-weapon-traits.h"

#define TRAIT(name) SP_BIT(SP_TRAIT_##name)

enum {
  PUNCTURE_PENALTY = 5,
  LAST_SNEAK_LEVEL = 30,
};

static int
strength_bonus(const SpMonster *monster)
{
  static const int by_size[] = {0, 1, 2, 3, 5, [SP_SIZE_GIGANTIC] = 6};

  if (monster->tags[SP_MONSTER_TAG_THROWS_ROCKS])
    return 8;
  return monster->tags[SP_MONSTER_TAG_STRONG] ? by_size[monster->size] : 0;
}

static int
attribute_damage(const SpFoeBlow *self)
{
  const SpFoeBlowPlan *plan = &self->plan;
  const SpBlowContext *context = &self->blow->context;
  const int strength = strength_bonus(self->foe->monster);
  const int dexterity = CLAMP(11 + 2 * self->foe->it.dodge_ac, SP_ATTRIBUTE_MIN, SP_ATTRIBUTE_MAX);
  int bonus = strength;

  if (plan->missile)
    return plan->strength_share * (int)(strength * sp_context_grip(context));
  if (plan->weapon)
    bonus = (int)(strength * sp_context_grip(context) * plan->weapon->scaling[SP_ATTRIBUTE_STR]) +
            (int)(sp_attribute_modifier(dexterity) * plan->weapon->scaling[SP_ATTRIBUTE_DEX]);
  return plan->weak_hand ? MIN(0, bonus) : bonus;
}

static SpDist
add_backstab(SpArena *arena, const SpFoe *foe, SpDist sum)
{
  const int size = MIN(foe->it.level, LAST_SNEAK_LEVEL);

  if (!foe->it.tags[SP_MONSTER_TAG_BACKSTABBER] || !sp_foe_meets(foe, SP_GUARD_HELD))
    return sum;
  sum = sp_dist_add_dice(arena, sum,
                         (SpDice){size / 6 + foe->you.role_tags[SP_ROLE_TAG_DEEP_SNEAK], 6});
  return sp_dist_add_dice(arena, sum, (SpDice){1, size % 6});
}

static SpDist
add_by_chance(SpArena *arena, SpDist sum, SpDist added, double chance)
{
  return chance > 0 ? sp_dist_mix(arena, sum, sp_dist_add(arena, sum, added), chance) : sum;
}

/* A monster's traits leave no marks on you, so each is only a chance of more damage. */
static void
add_traits(SpFoeBlow *self, SpArena *arena)
{
  SpBlow *blow = self->blow;
  SpBlowContext *context = &blow->context;
  const SpTraitSet traits = sp_foe_traits(self->foe, self->plan.weapon);
  const int rank = sp_context_by_rank(context, 1, 2);

  if (!traits)
    return;
  context->traits = TRAIT(GRAZE) | (traits & TRAIT(BLEED));
  sp_blow_add_traits(blow, arena, sp_dist_constant(0), 0);
  self->bleed_chance = sp_context_trait_chance(context, SP_TRAIT_BLEED);
  context->traits = 0;

  SpDist sum = sp_dist_add_repeated(arena, blow->bonuses, blow->trait_damage, self->plan.slashes);

  sum = add_by_chance(arena, sum, sp_dist_constant(blow->bleed), self->bleed_chance);
  if (SP_HAS(traits, SP_TRAIT_PUNCTURE))
    sum = add_by_chance(arena, sum, blow->trait_damage, rank / 10.0);
  if (SP_HAS(traits, SP_TRAIT_BLADEDANCE))
    sum = add_by_chance(arena, sum, blow->trait_damage, rank / 3.0);
  blow->bonuses = sum;
  if (self->plan.graze)
    blow->base = sp_dist_constant(blow->graze_base);
}

static void
set_searing(SpFoeBlow *self, SpArena *arena)
{
  const SpFoe *foe = self->foe;
  const SpHateSet hated = foe->monster->skin & foe->you.hates;
  SpBlow *blow = self->blow;

  if (self->plan.sears_silver && SP_HAS(foe->you.hates, SP_HATE_SILVER)) {
    blow->context.without_steps |= SP_BIT(SP_STEP_SEARING);
    blow->unreduced = sp_dist_dice(arena, (SpDice){1, 20});
  } else if (!self->plan.weapon && hated) {
    const SpDice dice[] = {{SP_HAS(hated, SP_HATE_SILVER), 20},
                           {SP_HAS(hated, SP_HATE_IRON), foe->you.level},
                           {3 * SP_HAS(hated, SP_HATE_HOLY), 7}};

    for (guint i = 0; i < G_N_ELEMENTS(dice); i++)
      blow->unreduced = sp_dist_add_dice(arena, blow->unreduced, dice[i]);
  }
}

static void
set_base(SpFoeBlow *self, SpArena *arena)
{
  SpBlow *blow = self->blow;

  if (self->plan.weapon) {
    blow->plain = sp_plain_dice(&blow->context);
    blow->base = sp_weapon_base_damage(arena, &blow->context, blow->plain, sp_dist_constant(0));
    blow->base = sp_dist_multiply(arena, blow->base, MAX(1, self->plan.precision));
  } else if (self->plan.limb != SP_LIMB_OTHER) {
    blow->context.kind = SP_BLOW_PUNCH;
    blow->context.types = SP_BIT(SP_DAMAGE_TYPE_BLUNT);
    blow->base = sp_dist_dice(arena, (SpDice){self->plan.limb == SP_LIMB_PUNCH, 2});
  }
}

SpFoeBlow *
sp_foe_blow_new(SpArena *arena, const SpFoe *foe, const SpFoeBlowPlan *plan)
{
  SpFoeBlow *self = sp_arena_new(arena, SpFoeBlow, 1);
  const SpBlowContext context = sp_foe_context(foe, plan->weapon);
  SpBlow *blow = sp_blow_new(arena, &context);

  *self = (SpFoeBlow){foe, blow, *plan};
  /* Whether it lands is settled apart, since that alone goes by your AC. */
  blow->accuracy = sp_dist_constant(SP_D20 + 1);
  set_base(self, arena);
  blow->bonuses = sp_dist_dice(arena, plan->more_dice);
  if (plan->real)
    blow->bonuses = sp_dist_shift(blow->bonuses,
                                  attribute_damage(self) - PUNCTURE_PENALTY * foe->state.punctures);
  if (!plan->missile) {
    blow->bonuses = add_backstab(arena, foe, blow->bonuses);
    add_traits(self, arena);
  }
  set_searing(self, arena);
  sp_blow_finish(blow, arena, 0);
  if (blow->reduction.soft_divisor > 0 ||
      (plan->limb == SP_LIMB_KICK && foe->you.tags[SP_MONSTER_TAG_THICK_SKIN]))
    blow->reduction.untouched = true;
  return self;
}

SpDist
sp_foe_blow_dr(SpArena *arena, const SpFoeBlow *self, const SpCombatant *you)
{
  const SpFoe *foe = self->foe;
  const SpEquipped *weapon = self->plan.weapon;
  SpDist dr;

  if (self->plan.past_armor || sp_equipped_has_tag(weapon, SP_TAG_PHASING))
    dr = sp_dr_roll(arena, you, you->phased_dr);
  else if (foe->it.tags[SP_MONSTER_TAG_EXTRADIMENSIONAL])
    dr = sp_dr_roll(arena, you, foe->magic_dr);
  else
    dr = sp_dr_of_parts(arena, you, you->dr, weapon && weapon->lit_saber ? sp_dr_even_odds : NULL,
                        0);

  if (sp_equipped_has_tag(weapon, SP_TAG_SPEAR))
    return sp_dr_lower(arena, dr, SP_SPEAR_PIERCING);
  if (dr.min < 0 && !self->plan.missile &&
      SP_HAS(sp_foe_traits(foe, weapon), SP_TRAIT_PENETRATE_ARMOR))
    return sp_dist_mix(arena, dr, sp_dist_clamp(arena, dr, 0, G_MAXINT),
                       sp_context_by_rank(&self->blow->context, 1, 2) / 2.0);
  return dr;
}

SpDist
sp_foe_blow_loss(SpArena *arena, const SpFoeBlow *self, SpDist held, SpDist dr)
{
  SpBlow blow = *self->blow;

  if (self->plan.limb == SP_LIMB_KICK)
    held = sp_dist_clamp(arena, held, 1, G_MAXINT);
  blow.bonuses = sp_dist_add(arena, blow.bonuses, held);
  blow.dr[0][0] = dr;
  blow.reduction.untouched |=
      !self->plan.real && sp_dist_max(blow.bonuses) + sp_dist_max(blow.base) < 1;

  const SpBlowResult result = sp_blow_resolve(arena, &blow, (SpTargetCondition){0});

  return sp_outcomes_loss(arena, &result.outcomes);
}

SpBlowContext
sp_foe_context(const SpFoe *foe, const SpEquipped *weapon)
{
  const bool main_hand = weapon != foe->offhand || !weapon;
  const SpScene scene = {
      &foe->it,
      &foe->you,
      .facts = SP_BIT_IF(main_hand, SP_FACT_MAIN_HAND) | SP_BIT_IF(main_hand, SP_FACT_ALONE) |
               SP_BIT_IF(foe->offhand, SP_FACT_TWO_WEAPONS) |
               SP_BIT_IF(foe->has_shield, SP_FACT_SHIELD) |
               SP_BIT_IF(weapon == foe->weapon && foe->both_blades, SP_FACT_BOTH_BLADES),
  };
  SpBlowContext context =
      sp_blow_context(scene, &foe->situation, weapon ? SP_BLOW_WEAPON : SP_BLOW_BITE);

  /* Of a weapon's powers, only a force weapon's are counted in a monster's hands. */
  context.without_steps =
      SP_BIT(SP_STEP_POISON) | SP_BIT(SP_STEP_DR) |
      SP_BIT_IF(!sp_equipped_has_tag(weapon, SP_TAG_FORCE) || weapon->record->is_artifact,
                SP_STEP_EXTRAS);
  if (weapon)
    sp_context_arm(&context, weapon, 0, foe->monster->martial_skill);
  return context;
}

SpTraitSet
sp_foe_traits(const SpFoe *foe, const SpEquipped *weapon)
{
  const SpTraitSet counted = TRAIT(GRAZE) | TRAIT(LONG_SLASH) | TRAIT(BLEED) | TRAIT(PUNCTURE) |
                             TRAIT(PENETRATE_ARMOR) |
                             (foe->it.tags[SP_MONSTER_TAG_ELF] ? TRAIT(BLADEDANCE) : 0);

  if (!weapon || weapon->unlit_saber || foe->monster->martial_skill < SP_RANK_SKILLED)
    return 0;
  return sp_weapon_traits(weapon, &foe->it) & counted;
}
