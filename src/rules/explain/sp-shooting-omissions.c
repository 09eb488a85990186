/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-shooting-omissions.h"

#include "rules/explain/sp-body-omissions.h"
#include "rules/explain/sp-gear-omissions.h"
#include "rules/explain/sp-target-omissions.h"
#include "rules/gear/sp-loadout.h"
#include "rules/ranged/sp-command.h"

#include <glib/gi18n.h>

static bool
has_blast(const SpEquipped *item, SpDamageType type)
{
  const SpBlastRecord *blast = item ? &item->record->ranged.blast : NULL;

  return blast && blast->dice.count > 0 && (type == SP_DAMAGE_TYPE_NONE || blast->type == type);
}

static bool
bursts(const SpShot *shot, SpDamageType type)
{
  return has_blast(shot->missile, type) || has_blast(shot->launcher, type);
}

static bool
has_own_rule(const SpShot *shot)
{
  const bool *tags = shot->context.target->tags;

  if (tags[SP_MONSTER_TAG_FIRE_HEALS] &&
      (shot->mode == SP_FIRE_MODE_HEAT || bursts(shot, SP_DAMAGE_TYPE_FIRE) ||
       shot->arm->damage.type == SP_DAMAGE_TYPE_FIRE))
    return true;
  if (tags[SP_MONSTER_TAG_ODD_TO_MISSILES])
    return true;
  if (!shot->missile)
    return tags[SP_MONSTER_TAG_ODD_TO_RAYS];
  return tags[SP_MONSTER_TAG_CATCHES_STONES] && shot->is_quivered &&
         shot->missile->record->ranged.ammo_class == SP_AMMO_CLASS_STONE;
}

static void
add_target(SpOmissions *self, const SpShot *shot, SpAspects aspects)
{
  const SpTarget *target = &shot->hero->build->target;
  const char *name = target->monster->name;

  if (target->monster->tags[SP_MONSTER_TAG_SENSITIVE_EARS] &&
      (shot->arm->tags[SP_TAG_GUN] || bursts(shot, SP_DAMAGE_TYPE_NONE)))
    sp_omissions_add(self, aspects, name, _("the noise of your shots stuns it, which is left out"));
  if (has_own_rule(shot))
    sp_omissions_add(self, aspects, name,
                     _("it meets such shots by a rule of its own, which is left out"));
  if (target->geared &&
      (!shot->missile || shot->missile->record->ranged.ammo_class == SP_AMMO_CLASS_ENERGY))
    sp_omissions_add(self, aspects, name,
                     _("gear of its own that reflects shots or stops disintegration is left out"));
}

static void
add_item(SpOmissions *self, const SpBuild *build, const SpItem *item, SpAspects aspects)
{
  g_autoptr(GArray) own = sp_omissions_new();

  sp_omissions_add_item(own, build, item);
  sp_omissions_add_again(self, own, SP_ASPECT_NONE, aspects);
  SP_FOR_IDS (index, item->properties) {
    const SpAddon *property = sp_catalogue_record(SP_CATALOGUE_ITEM_PROPERTIES, index);

    if (!sp_shot_follows(property))
      sp_omissions_add(self, aspects, item->type->name,
                       _("some of what being %s does to a shot is left out"), property->name);
  }
}

static void
add_worn(SpOmissions *self, const SpShot *shot, SpAspects aspects)
{
  const SpBuild *build = shot->hero->build;

  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED) {
    const SpItemType *type = build->gear[slot].type;

    if (type && type->ranged.adds_shots)
      sp_omissions_add(self, aspects, type->name,
                       _("the shots or blasts that it adds are left out"));
    if (type && sp_slot_table[slot].worn && type->worn_powers.length > 0)
      sp_omissions_add(self, aspects, type->name, _("what its powers add to a shot is left out"));
  }
}

static void
add_shot(SpOmissions *self, const SpShot *shot, bool is_alone, SpAspects aspects)
{
  const SpItem *ammo = &shot->hero->build->gear[SP_SLOT_AMMO];

  sp_omissions_add(
      self, SP_ASPECT_NONE, _("Shooting"),
      _("walls, other monsters, where a stray shot ends and running out are left out"));
  add_target(self, shot, aspects);
  add_worn(self, shot, aspects);
  if (shot->launcher)
    add_item(self, shot->hero->build, shot->launcher->item, aspects);
  if (shot->is_quivered)
    add_item(self, shot->hero->build, ammo, aspects);
  if (shot->is_quivered && ammo->type->is_artifact)
    sp_omissions_add(self, aspects, ammo->type->name,
                     _("it is thrown as a plain %s, without its powers"), ammo->type->base->name);
  if (!shot->missile && shot->mode != SP_FIRE_MODE_HEAT && !is_alone)
    sp_omissions_add(self, aspects, shot->arm->name,
                     _("beside another weapon, what its rays do to the fight is left out"));
}

/* What is left out about you and the target moves a shot as it moves a blow. */
static void
add_shared(SpOmissions *self, const SpHero *hero)
{
  g_autoptr(GArray) shared = sp_omissions_new();

  SP_FOR_SLOTS (slot, SP_SLOTS_WORN)
    if (hero->build->gear[slot].type)
      sp_omissions_add_item(shared, hero->build, &hero->build->gear[slot]);
  sp_omissions_add_body(shared, hero);
  sp_omissions_add_target(shared, hero);
  sp_omissions_add_again(self, shared, SP_ASPECT_ACCURACY | SP_ASPECT_DAMAGE, SP_ASPECT_SHOOTING);
}

static void
add_fire(SpOmissions *self, SpArena *arena, const SpHero *hero)
{
  SpShooter shooter;

  sp_shooter_init(&shooter, hero->build, hero->rules);

  const SpOccasion occasion = {shooter.build.situation};
  const SpFire fire = sp_fire(arena, &shooter.hero, &occasion);

  for (int i = 0; i < fire.length; i++) {
    const SpShot *other = fire.volleys[fire.length - 1 - i]->shot;

    add_shot(self, fire.volleys[i]->shot,
             !other->missile && other->mode == fire.volleys[i]->shot->mode, SP_ASPECT_SHOOTING);
  }
  if (fire.length > 0)
    add_shared(self, &shooter.hero);
}

static void
add_offhand_gun(SpOmissions *self, const SpHero *hero, const SpShot *shot)
{
  add_shot(self, shot, false, SP_ASPECT_BLOWS);
  if (bursts(shot, SP_DAMAGE_TYPE_NONE) || sp_shot_is_reflected(shot))
    sp_omissions_add(self, SP_ASPECT_DUEL, shot->arm->name,
                     _("what its own shots do to you in melee is left out"));
  if (shot->missile && shot->missile->material->stuns_attacker &&
      hero->build->situation.target_attacked)
    sp_omissions_add(self, SP_ASPECT_BLOWS, shot->missile->name,
                     _("its stunning of a target that has attacked you is left out"));
}

void
sp_omissions_add_shooting(SpOmissions *self, const SpHero *hero)
{
  const SpOccasion occasion = {hero->build->situation};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpVolley *gun = sp_offhand_volley(&arena, hero, &occasion, 1);

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    const SpItemType *held = hero->build->gear[hand].type;

    if (held && !sp_loadout_fights(hero->build, hand))
      sp_omissions_add(self, SP_ASPECTS_OF_ATTACK, held->name,
                       _("striking with it is left out, so in melee that hand counts as empty"));
  }
  if (gun)
    add_offhand_gun(self, hero, gun->shot);
  if (sp_build_has_ranged(hero->build))
    add_fire(self, &arena, hero);
}
