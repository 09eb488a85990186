/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-blow.h"

#include "rules/attack/sp-accuracy.h"
#include "rules/attack/sp-base-damage.h"
#include "rules/attack/sp-on-hit.h"
#include "rules/attack/sp-searing.h"
#include "rules/attack/sp-skill-bonus.h"

static void
set_strikes(SpBlow *self)
{
  const SpBlowContext *context = &self->context;
  const SpHero *hero = context->hero;

  if (!context->weapon)
    return;
  self->extra_strikes = context->type->extra_strikes;
  self->extra_ends = context->type->extra_ends;
  if (!hero->role->martial_arts ||
      sp_hero_rank(hero, SP_SKILL_BARE_HANDED_COMBAT) < SP_RANK_EXPERT ||
      sp_hero_rank(hero, context->type->skill) < SP_RANK_EXPERT)
    return;
  if (context->type->tags[SP_TAG_MARTIAL_STRIKE])
    self->extra_strikes = 1;
  if (context->type->tags[SP_TAG_MARTIAL_END] && context->alone &&
      !sp_hero_gear(hero, SP_SLOT_SHIELD) &&
      sp_item_size(context->weapon, hero->role->size) >= hero->role->size)
    self->extra_ends = 1;
}

static SpDist
add_skill_damage(SpArena *arena, SpDist damage, const SpBlow *self, SpSkill skill)
{
  const SpBlowContext *context = &self->context;

  if (context->kind != SP_BLOW_WEAPON && context->kind != SP_BLOW_PUNCH)
    return damage;
  if (sp_context_counts(context, SP_STEP_SKILL))
    damage = sp_dist_shift(damage, sp_skill_damage(context, skill));
  if (!sp_context_counts(context, SP_STEP_FORM_SKILL))
    return damage;
  return sp_dist_add_dice(arena, sp_dist_shift(damage, self->form.skill_damage),
                          (SpDice){1, self->form.skill_damage_die});
}

static SpDist
bladedance_damage(SpArena *arena, const SpBlow *self)
{
  const SpHero *hero = self->context.hero;
  SpDist damage = self->trait_damage;

  if (hero->role->tags[SP_ROLE_TAG_ELVEN_GRACE])
    damage = sp_dist_shift(damage, (hero->attributes[SP_ATTRIBUTE_CHA] + 1) / 2);
  if (self->context.trait_rank >= SP_RANK_EXPERT)
    return damage;
  return sp_dist_divide(arena, sp_dist_shift(damage, 2), 3);
}

static void
set_traits(SpBlow *self, SpArena *arena)
{
  static const SpTrait markless[] = {SP_TRAIT_HEW, SP_TRAIT_BLADEDANCE, SP_TRAIT_BLADESONG,
                                     SP_TRAIT_BRACED, SP_TRAIT_STOP_THRUST};
  const SpBlowContext *context = &self->context;
  const SpWeaponDice *dice = &self->plain.dice;

  self->graze_base =
      MAX(1, dice->main.count + dice->bonus.count + dice->flat + context->weapon->enchantment);
  self->bleed = (dice->main.count * dice->main.sides + dice->bonus.count * dice->bonus.sides) / 2 +
                dice->flat + sp_context_by_rank(context, 1, 2);
  self->trait_damage = add_skill_damage(
      arena, sp_weapon_dice_roll(arena, dice, context->hero->build->character.luck), self,
      sp_hero_weapon_skill(context->hero, context->weapon));

  for (guint i = 0; i < G_N_ELEMENTS(markless); i++) {
    const double chance = sp_context_trait_chance(context, markless[i]);

    if (chance <= 0)
      continue;

    const SpDist added =
        markless[i] == SP_TRAIT_BLADEDANCE ? bladedance_damage(arena, self) : self->trait_damage;

    self->bonuses =
        sp_dist_mix(arena, self->bonuses, sp_dist_add(arena, self->bonuses, added), chance);
  }
}

static void
add_stagger(SpBlow *self, int faces, double chance)
{
  if (faces > 0 && chance > 0)
    self->staggers[self->n_staggers++] = (SpStagger){faces, chance, chance};
}

static void
set_staggers(SpBlow *self)
{
  const SpBlowContext *context = &self->context;
  const SpHero *hero = context->hero;
  const bool *target = context->target->tags;

  if (self->form.stagger.faces > 0)
    self->staggers[self->n_staggers++] = self->form.stagger;
  if (context->kind == SP_BLOW_PUNCH && context->alone && !target[SP_MONSTER_TAG_BIG] &&
      !target[SP_MONSTER_TAG_THICK_SKIN])
    add_stagger(self, sp_hero_rank(hero, SP_SKILL_BARE_HANDED_COMBAT) - 1,
                context->source && context->source->type->tags[SP_TAG_STAGGERING_PUNCH] ? 1 : 0.2);
  if (context->hand == SP_SLOT_WEAPON && sp_context_has_tag(context, SP_TAG_STAGGERING))
    add_stagger(self, sp_hero_rank(hero, sp_blow_skill(context)) - 1, 1);
  add_stagger(self, SP_D20, sp_context_trait_chance(context, SP_TRAIT_KNOCK_BACK));

  if (hero->role->tags[SP_ROLE_TAG_JOUSTS] && !context->occasion->situation.flat_footed &&
      sp_blow_skill(context) == SP_SKILL_LANCE && sp_context_counts(context, SP_STEP_JOUST))
    self->joust_chance = MAX(1, sp_blow_rank(context, SP_SKILL_LANCE)) / 5.0;
}

static void
set_reduction(SpBlow *self, SpArena *arena)
{
  const SpBlowContext *context = &self->context;
  const int skill_damage = SP_HAS(context->traits, SP_TRAIT_PENETRATE_ARMOR)
                               ? sp_skill_damage(context, sp_blow_skill(context))
                               : 0;
  /* The other hand may have cancelled the target before this blow. */
  const bool may_be_cancelled = sp_reduction_has_aura(context);
  const bool strikes_again = self->extra_strikes + self->extra_ends > 0;

  self->reduction = sp_reduction(context);
  self->can_cancel = may_be_cancelled && sp_on_hit_cancel_chance(context, 1) > 0;
  for (int further = 0; further <= strikes_again; further++)
    for (int cancelled = 0; cancelled <= may_be_cancelled; cancelled++)
      self->dr[further][cancelled] =
          sp_reduction_dr(arena, context, cancelled, !further, skill_damage);

  self->unreduced = sp_dist_constant(0);
  if (sp_context_counts(context, SP_STEP_SEARING))
    self->unreduced = sp_searing_damage(arena, context);
  if (sp_context_counts(context, SP_STEP_POISON))
    self->unreduced = sp_dist_add(arena, self->unreduced, sp_poison_damage(arena, context));
}

void
sp_blow_init(SpBlow *self, SpArena *arena, SpBlowContext made_with)
{
  const SpBlowContext *context = &self->context;

  *self = (SpBlow){.context = made_with};
  self->form = sp_blow_form(context, &self->plain);
  self->accuracy = sp_accuracy(arena, context, &self->form, NULL);
  self->sure_miss = sp_sure_miss_chance(context);
  set_strikes(self);

  const int flat =
      (sp_context_counts(context, SP_STEP_RINGS) ? sp_ring_damage(context->hero) : 0) +
      (sp_context_counts(context, SP_STEP_ATTRIBUTES) ? sp_attribute_damage(context) : 0);

  self->base = sp_base_damage(arena, context, self->plain, &self->form);
  self->bonuses = add_skill_damage(arena, sp_dist_constant(flat), self, sp_blow_skill(context));
  if (context->traits)
    set_traits(self, arena);
  set_staggers(self);
  set_reduction(self, arena);
  self->drains = context->kind == SP_BLOW_BITE && context->hero->role->tags[SP_ROLE_TAG_DRAINS] &&
                 !SP_HAS(context->target->resists, SP_DAMAGE_TYPE_DRAIN) &&
                 !context->occasion->later_turn;
}

SpFormBlow
sp_blow_form(const SpBlowContext *context, SpPlainDice *plain)
{
  if (!context->weapon)
    return (SpFormBlow){0};
  *plain = sp_plain_dice(context);
  return sp_form_blow(context->hero, context->status, &context->occasion->situation, context->hand,
                      plain->dice.main.sides);
}
