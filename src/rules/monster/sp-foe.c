/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-foe.h"

#include "build/sp-target-arms.h"
#include "rules/character/sp-armor.h"
#include "rules/character/sp-form-effects.h"

SpFoe *
sp_foe_new(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
           const SpProtection *protection, SpFoeState state)
{
  g_return_val_if_fail(arena && hero && status && protection, NULL);

  const SpBuild *build = hero->build;
  const SpTargetArms arms = sp_build_target_arms(build);
  SpFoe *self = sp_arena_new(arena, SpFoe, 1);

  *self = (SpFoe){
      .monster = build->target.monster,
      .it = hero->target,
      .you = hero->you,
      .state = state,
      .weapon = state.weapon_broken ? NULL : sp_foe_equip(arena, &arms.weapon, hero->target.size),
      .offhand = sp_foe_equip(arena, &arms.offhand, hero->target.size),
      .has_shield = arms.shield,
      .guards = sp_hero_guards(hero, status),
      .innate = hero->innate_properties,
      .cancellation = sp_armor_magic_cancellation(hero),
      .magic_dr = protection->magic_dr,
  };
  self->both_blades = sp_form_allows_both_blades(hero, status, self->weapon);
  return self;
}

SpGuards
sp_hero_guards(const SpHero *hero, const SpFormStatus *status)
{
  const SpCharacter *character = &hero->build->character;
  const SpBreath *breath = hero->breath;
  const SpGuardSet worn = hero->worn.influence.guards;
  const bool reflects = sp_form_reflects(status->active);
  const bool senses =
      sp_properties_has(hero->gear_properties, SP_PROPERTY_TELEPATHY) ||
      (sp_hero_has(hero, SP_PROPERTY_TELEPATHY) && SP_HAS(worn, SP_GUARD_BLINDFOLD));
  const bool bare = !sp_hero_held(hero, SP_SLOT_WEAPON) && !SP_HAS(worn, SP_GUARD_GLOVES);
  SpGuards guards = {
      .properties = hero->you.properties,
      .of_gear = hero->gear_properties,
      .words = hero->role->defences->guards | worn | (breath ? breath->guards : 0) |
               SP_BIT_IF(hero->build->situation.flat_footed, SP_GUARD_HELD) |
               SP_BIT_IF(bare, SP_GUARD_BARE_HANDS) |
               SP_BIT_IF(character->speed != SP_SPEED_NORMAL, SP_GUARD_INNATE_SPEED) |
               SP_BIT_IF(reflects, SP_GUARD_IMPROVED_REFLECTION) |
               SP_BIT_IF(senses, SP_GUARD_ACTIVE_TELEPATHY),
  };

  if (reflects)
    sp_properties_add(&guards.properties, SP_PROPERTY_REFLECTION);
  return guards;
}

const SpEquipped *
sp_foe_equip(SpArena *arena, const SpItem *item, SpSize holder)
{
  if (!item->type)
    return NULL;

  SpItem *plain = sp_arena_new(arena, SpItem, 1);

  *plain = sp_item_of(item->type);
  plain->material = item->material;
  plain->size = item->size;
  plain->enchantment = item->enchantment;
  plain->buc = item->buc;
  plain->erosion = item->erosion;
  plain->lit = item->lit;
  plain->second_blade = item->second_blade;
  return sp_equip(sp_arena_new(arena, SpEquipped, 1), plain, holder);
}
