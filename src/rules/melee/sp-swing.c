/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/melee/sp-swing.h"

#include "rules/character/sp-traits.h"

static bool
is_martial_expert(const SpHero *hero, const SpEquipped *weapon)
{
  return hero->role->martial_arts &&
         sp_hero_rank(hero, SP_SKILL_BARE_HANDED_COMBAT) >= SP_RANK_EXPERT &&
         sp_hero_rank(hero, weapon->record->skill) >= SP_RANK_EXPERT;
}

static void
take_weapon(SpSwing *self, const SpEquipped *weapon)
{
  const SpHero *hero = self->hero;
  SpBlowContext *context = &self->context;

  sp_context_arm(context, weapon,
                 sp_traits_in_effect(hero, self->status->stance, weapon) &
                     ~self->occasion->without_traits,
                 sp_traits_rank(hero, weapon));
  context->scene.facts |=
      SP_BIT_IF(sp_form_allows_both_blades(hero, self->status, weapon), SP_FACT_BOTH_BLADES) |
      SP_BIT_IF(is_martial_expert(hero, weapon), SP_FACT_MARTIAL_EXPERT);
  if (!weapon->tags[SP_TAG_MARTIAL_AID] &&
      !(weapon->unlit_saber && weapon->record->unlit_is_unarmed))
    self->skill = sp_hero_skill_with(hero, weapon);
  self->plain = sp_plain_dice(context);
  self->form =
      sp_form_blow(hero, self->status, context->situation, self->hand, self->plain.dice.main.sides);
}

static const SpEquipped *
equip_in(SpArena *arena, const SpItem *item, const SpHero *hero)
{
  return item ? sp_equip(sp_arena_new(arena, SpEquipped, 1), item, hero->you.size) : NULL;
}

static void
make_fist(SpSwing *self, SpArena *arena)
{
  const SpInfluence *worn = &self->hero->worn.influence;
  SpBlowContext *context = &self->context;

  context->source = equip_in(arena, worn->gloves, self->hero);
  for (guint i = 0; i < G_N_ELEMENTS(context->rings); i++)
    context->rings[i] = equip_in(arena, worn->rings[i], self->hero);
  context->types =
      SP_BIT(SP_DAMAGE_TYPE_BLUNT) |
      (context->source ? context->source->record->punch_types | context->source->added_types : 0) |
      SP_BIT_IF(self->hero->role->tags[SP_ROLE_TAG_CLAWS], SP_DAMAGE_TYPE_SLASH);
}

static void
add_helpers(SpSwing *self, SpArena *arena)
{
  const SpItem *const *worn = self->hero->worn.influence.helpers;
  G_STATIC_ASSERT(G_N_ELEMENTS(self->hero->worn.influence.helpers) == SP_MAX_HELPERS);

  /* The first is the gloves, which for a punch have their own powers instead. */
  for (int i = self->context.weapon ? 0 : 1; i < SP_MAX_HELPERS; i++)
    if (worn[i])
      self->context.helpers[i] =
          sp_equip_worn_powers(sp_arena_new(arena, SpEquipped, 1), worn[i], self->hero->you.size);
}

static void
count_skills(SpBlowContext *context, const SpHero *hero)
{
  context->wand_rank = sp_hero_rank(hero, SP_SKILL_WAND_DAMAGE);
  if (!sp_equipped_has_effect(context->source, SP_EFFECT_EXTRA) || !context->source->is_artifact)
    return;
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    context->skills_at_expert += sp_hero_rank(hero, skill) >= SP_RANK_EXPERT;
}

SpSwing
sp_swing(SpArena *arena, const SpHero *hero, const SpFormStatus *status, const SpOccasion *occasion,
         SpBlowKind kind, SpSlot hand)
{
  SpSwing self = {
      .hero = hero,
      .status = status,
      .occasion = occasion,
      .hand = hand,
      .context = sp_blow_context(sp_hero_scene(hero, hand), &occasion->situation, kind),
      .skill = SP_SKILL_BARE_HANDED_COMBAT,
  };

  self.context.without_steps = occasion->without_steps;
  if (kind == SP_BLOW_WEAPON)
    take_weapon(&self, sp_hero_held(hero, hand));
  else if (kind == SP_BLOW_PUNCH)
    make_fist(&self, arena);
  if (arena && sp_swing_is_trained(&self))
    add_helpers(&self, arena);
  count_skills(&self.context, hero);
  return self;
}

SpSwing
sp_swing_main(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
              const SpOccasion *occasion)
{
  return sp_swing(arena, hero, status, occasion,
                  sp_hero_held(hero, SP_SLOT_WEAPON) ? SP_BLOW_WEAPON : SP_BLOW_PUNCH,
                  SP_SLOT_WEAPON);
}

double
sp_swing_grip(const SpSwing *self)
{
  const SpBlowContext *context = &self->context;

  if (sp_context_is(context, SP_FACT_ALONE) && !sp_context_is(context, SP_FACT_SHIELD) &&
      sp_hero_skill_with(self->hero, context->weapon) == SP_SKILL_QUARTERSTAFF)
    return 2;
  return sp_context_grip(context);
}
