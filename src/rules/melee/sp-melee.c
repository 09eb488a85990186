/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/melee/sp-melee.h"

#include "rules/melee/sp-accuracy.h"
#include "rules/melee/sp-skill-bonus.h"
#include "rules/melee/sp-swing-damage.h"

static void
set_strikes(SpBlow *blow)
{
  const SpEquipped *weapon = blow->context.weapon;
  const SpScene *scene = &blow->context.scene;

  if (!weapon)
    return;
  blow->extra_strikes =
      weapon->record->extra_strikes + sp_powers_sum(weapon, SP_EFFECT_EXTRA_STRIKES, scene);
  blow->extra_ends =
      weapon->record->extra_ends + sp_powers_sum(weapon, SP_EFFECT_EXTRA_ENDS, scene);
}

static void
set_staggers(SpBlow *blow, const SpSwing *swing)
{
  const SpBlowContext *context = &swing->context;
  const SpHero *hero = swing->hero;
  const bool *target = context->target->tags;
  const bool sure = sp_powers_last(context->source, SP_EFFECT_STAGGER, &context->scene) != NULL;

  if (swing->form.stagger.faces > 0)
    blow->staggers[blow->n_staggers++] = swing->form.stagger;
  if (context->kind == SP_BLOW_PUNCH && sp_context_is(context, SP_FACT_ALONE) &&
      !target[SP_MONSTER_TAG_BIG] && !target[SP_MONSTER_TAG_THICK_SKIN])
    sp_blow_add_stagger(blow, sp_hero_rank(hero, swing->skill) - 1, sure ? 1 : 0.2);
  if (context->weapon && swing->hand == SP_SLOT_WEAPON && sure)
    sp_blow_add_stagger(blow, sp_hero_rank(hero, swing->skill) - 1, 1);
  if (hero->role->tags[SP_ROLE_TAG_JOUSTS] && !context->situation->flat_footed &&
      swing->skill == SP_SKILL_LANCE && sp_context_counts(context, SP_STEP_JOUST))
    blow->joust_chance = MAX(1, sp_swing_rank(swing, SP_SKILL_LANCE)) / 5.0;
}

static void
set_bite_or_touch(SpBlow *blow, SpArena *arena, const SpSwing *swing)
{
  const SpBlowContext *context = &swing->context;

  blow->drains =
      context->kind == SP_BLOW_BITE && sp_melee_drains(swing->hero) && !swing->occasion->later_turn;
  if (context->kind == SP_BLOW_TOUCH && !SP_HAS(context->target->resists, SP_DAMAGE_TYPE_COLD))
    blow->unreduced = sp_dist_dice(arena, (SpDice){1, 10});
}

static SpBlow *
blow_of(SpArena *arena, const SpSwing *swing)
{
  const SpHero *hero = swing->hero;
  const SpBlowContext *context = &swing->context;
  SpBlow *blow = sp_blow_new(arena, context);

  blow->accuracy = sp_accuracy(arena, swing, NULL);
  blow->plain = swing->plain;
  blow->base = sp_swing_base_damage(arena, swing);
  blow->bonuses = sp_swing_bonuses(arena, swing);
  blow->study = swing->form.study;
  blow->refund = swing->form.refund;
  blow->follows_spell_clock = swing->status->stance == SP_FORM_NIMAN && swing->form.dice.count > 0;
  for (int unaware = 0; unaware <= 1; unaware++)
    blow->sneak[unaware] = sp_swing_sneak(swing, unaware);
  set_strikes(blow);
  set_staggers(blow, swing);
  set_bite_or_touch(blow, arena, swing);
  if (context->traits)
    sp_blow_add_traits(
        blow, arena, sp_swing_skill_damage(arena, swing, sp_hero_skill_with(hero, context->weapon)),
        hero->role->tags[SP_ROLE_TAG_ELVEN_GRACE] ? (hero->attributes[SP_ATTRIBUTE_CHA] + 1) / 2
                                                  : 0);
  sp_blow_finish(
      blow, arena,
      SP_HAS(context->traits, SP_TRAIT_PENETRATE_ARMOR) ? sp_skill_damage(swing, swing->skill) : 0);
  return blow;
}

static SpBlow *
other_blow(SpArena *arena, const SpSwing *first, SpBlowKind kind, SpSlot hand)
{
  const SpSwing swing = sp_swing(arena, first->hero, first->status, first->occasion, kind, hand);

  return blow_of(arena, &swing);
}

static void
append_all(SpSequence *self, SpArena *arena, const SpSwing *first)
{
  const SpHero *hero = first->hero;
  const SpRole *role = hero->role;
  const SpEquipped *weapon = first->context.weapon;
  const SpPower *leading = sp_powers_last(weapon, SP_EFFECT_LEADING_BLOW, &first->context.scene);
  SpBlow *main = blow_of(arena, first);
  const SpEquipped *offhand = sp_hero_held(hero, SP_SLOT_OFFHAND);
  SpBlow *off = offhand && !offhand->tags[SP_TAG_GUN]
                    ? other_blow(arena, first, SP_BLOW_WEAPON, SP_SLOT_OFFHAND)
                    : NULL;

  if (leading)
    sp_sequence_append(self, arena, main, sp_power_amount(leading, weapon, 0));
  sp_sequence_append(self, arena, main, 0);
  sp_sequence_append(self, arena, off, 0);
  for (int i = 0; i < SP_MAX_EXTRA_BLOWS; i++) {
    if (sp_hero_reached(hero, role->extra_blows[i].level) &&
        (!role->school || sp_equipped_matches(weapon, role->school))) {
      sp_sequence_append(self, arena, main, role->extra_blows[i].accuracy);
      sp_sequence_append(self, arena, off, 0);
    }
  }
  if (role->tags[SP_ROLE_TAG_BITES] && !sp_hero_wears(hero, SP_WORN_MASK))
    sp_sequence_append(self, arena, other_blow(arena, first, SP_BLOW_BITE, SP_SLOT_WEAPON), 0);
  if (role->tags[SP_ROLE_TAG_COLD_TOUCH] && !weapon && !sp_hero_wears(hero, SP_WORN_SHIELD))
    sp_sequence_append(self, arena, other_blow(arena, first, SP_BLOW_TOUCH, SP_SLOT_WEAPON), 0);
}

static bool
is_awed(const SpHero *hero)
{
  const bool cannot_see_it = hero->role->tags[SP_ROLE_TAG_LIGHT_BLIND] &&
                             !sp_properties_has(hero->gear_properties, SP_PROPERTY_EXTRAMISSION) &&
                             !sp_properties_has(hero->gear_properties, SP_PROPERTY_TELEPATHY);

  return hero->target.tags[SP_MONSTER_TAG_AWES] && !sp_hero_has(hero, SP_PROPERTY_CLEAR_THOUGHTS) &&
         !cannot_see_it;
}

static double
balk_chance(const SpHero *hero, const SpSituation *situation)
{
  if (is_awed(hero))
    return 1;
  return hero->target.tags[SP_MONSTER_TAG_SLIPS_AWAY] &&
                 situation->target_state == SP_TARGET_STATE_FLEEING
             ? 1.0 / 7
             : 0;
}

SpSequence
sp_melee_sequence(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                  const SpOccasion *occasion)
{
  const SpSwing first = sp_swing_main(arena, hero, status, occasion);
  SpSequence self = {0};

  if (occasion->counter)
    sp_sequence_append(&self, arena, blow_of(arena, &first), 0);
  else
    append_all(&self, arena, &first);
  self.balk_chance = occasion->counter ? 0 : balk_chance(hero, &occasion->situation);
  sp_sequence_finish(&self);
  return self;
}

bool
sp_melee_drains(const SpHero *hero)
{
  return hero->role->tags[SP_ROLE_TAG_DRAINS] && !sp_hero_wears(hero, SP_WORN_MASK) &&
         !SP_HAS(hero->target.resists, SP_DAMAGE_TYPE_DRAIN);
}
