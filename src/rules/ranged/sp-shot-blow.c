/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/ranged/sp-shot-blow.h"

#include "catalogue/sp-names.h"
#include "rules/attack/sp-base-damage.h"
#include "rules/attack/sp-target-accuracy.h"
#include "rules/gear/sp-loadout.h"
#include "rules/melee/sp-accuracy.h"
#include "rules/melee/sp-skill-bonus.h"
#include "rules/melee/sp-swing-damage.h"

#include <glib/gi18n.h>

/* The rules of skill and of sneaking are those of a swing with no form and no weapon of its own. */
static SpSwing
as_swing(const SpShot *shot)
{
  SpSwing swing = {shot->hero, NULL,          shot->occasion,
                   shot->hand, shot->context, shot->arm->record->skill};

  swing.context.weapon = NULL;
  swing.is_throw = !shot->launcher;
  return swing;
}

static bool
is_stone(const SpEquipped *missile)
{
  return missile->record->ranged.ammo_class == SP_AMMO_CLASS_STONE;
}

static bool
is_precise(const SpShot *shot)
{
  return shot->arm->tags[SP_TAG_PRECISE] &&
         shot->hero->attributes[SP_ATTRIBUTE_DEX] >= shot->arm->record->ranged.precise_from_dex &&
         !shot->context.target->tags[SP_MONSTER_TAG_NO_ANATOMY];
}

static void
add_shooter(const SpShot *shot, SpSum *sum)
{
  const SpHero *hero = shot->hero;
  const SpItem *gloves = hero->worn.influence.gloves;
  const SpSwing swing = as_swing(shot);

  sp_sum_add(sum, -1, _("Base"));
  sp_sum_add(sum, (int)(hero->level * (shot->perks.full_level ? 1 : hero->role->attack_bonus)),
             _("Level %d"), hero->level);
  if (!shot->launcher || shot->launcher->record->ranged.strength_aims)
    sp_sum_add(sum, sp_hero_strength_accuracy(hero), _("Strength"));
  sp_accuracy_add_aim(hero, sum);
  sp_skill_add_accuracy(&swing, sum);
  sp_sum_add(sum, hero->role->accuracy, "%s", hero->role->race_name);
  sp_sum_add(sum, shot->perks.to_hit, _("Your people’s weapon"));
  if (gloves && SP_HAS(shot->arm->record->ranged.fires, SP_AMMO_CLASS_ARROW) &&
      !shot->arm->tags[SP_TAG_GUN])
    sp_sum_add(sum, gloves->type->ranged.bow_to_hit, _("%s on a bowstring"), gloves->type->name);
}

static void
add_missile(const SpShot *shot, SpSum *sum)
{
  const SpEquipped *missile = shot->missile;
  const SpCombatant *target = shot->context.target;

  sp_sum_add(sum, missile->enchantment, _("%s’s enchantment"), missile->name);
  sp_sum_add(sum, missile->record->to_hit, "%s", missile->name);
  sp_sum_add(sum, sp_accuracy_of_bane(&shot->context), _("Missile suits the target"));
  if (missile->buc == SP_BUC_BLESSED && !is_stone(missile) && SP_HAS(target->hates, SP_HATE_HOLY))
    sp_sum_add(sum, 2, _("Blessed missile"));
  if (shot->launcher && missile->record->ranged.kind == SP_RANGED_KIND_AMMO &&
      SP_HAS(missile->types, SP_DAMAGE_TYPE_PIERCE) && target->tags[SP_MONSTER_TAG_SOFT_SPOT])
    sp_sum_add(sum, 20, _("Target’s soft spot"));
}

static void
add_launcher(const SpShot *shot, SpSum *sum)
{
  const SpEquipped *launcher = shot->launcher;
  const SpRole *role = shot->hero->role;

  sp_sum_add(sum, launcher->enchantment, _("%s’s enchantment"), launcher->name);
  sp_sum_add(sum, -launcher->erosion, _("Erosion"));
  if (launcher->record->is_artifact)
    sp_sum_add(sum, role->artifact_accuracy, _("%s with an artifact"), role->role_name);
}

static int
strength_damage(const SpShot *shot)
{
  SpBlowContext grip = shot->context;

  grip.weapon = shot->arm;

  const int bonus = (int)(sp_attribute_damage(shot->hero, SP_ATTRIBUTE_STR) *
                          (is_stone(shot->arm) ? 1 : sp_context_grip(&grip)));

  return shot->launcher ? shot->launcher->record->ranged.strength * bonus : bonus;
}

static SpDist
bonuses(SpArena *arena, const SpShot *shot)
{
  const SpBlowContext *context = &shot->context;
  const SpHero *hero = shot->hero;
  const SpSwing swing = as_swing(shot);
  const bool is_devout = hero->role->tags[SP_ROLE_TAG_PRIEST] && shot->arm->record->is_artifact;
  int flat = 0;

  if (sp_context_counts(context, SP_STEP_RINGS))
    flat += hero->worn.influence.bonuses[SP_BONUS_DAMAGE];
  if (sp_context_counts(context, SP_STEP_ATTRIBUTES))
    flat += strength_damage(shot);
  if (sp_context_counts(context, SP_STEP_SKILL) && shot->launcher &&
      (!shot->launcher->tags[SP_TAG_GUN] || is_precise(shot)))
    flat += sp_shot_precision(shot) * sp_skill_damage(&swing, swing.skill);

  const int level_dice = (sp_context_counts(context, SP_STEP_EXTRAS) && is_devout) +
                         (sp_context_counts(context, SP_STEP_BANE) && shot->perks.level_die);

  return sp_dist_add_dice(arena, sp_dist_constant(flat), (SpDice){level_dice, hero->level});
}

SpDist
sp_shot_accuracy(SpArena *arena, const SpShot *shot, SpTerms *terms)
{
  const SpBlowContext *context = &shot->context;
  const int distance = context->situation->distance;
  SpSum sum = {.terms = terms};

  add_shooter(shot, &sum);

  SpDist accuracy = sp_accuracy_of_luck(arena, shot->hero, terms);

  if (shot->launcher) {
    add_launcher(shot, &sum);
    accuracy = sp_accuracy_add_artifact_die(arena, accuracy, context, shot->launcher, terms);
  }
  add_missile(shot, &sum);
  sp_sum_add(&sum, sp_distance_accuracy(shot->arm, distance), _("Distance %d"), distance);
  sp_sum_add(&sum, context->target->size - SP_SIZE_MEDIUM, _("Target’s size"));
  return sp_accuracy_add_target(arena, sp_dist_shift(accuracy, sum.total), context, terms);
}

int
sp_shot_precision(const SpShot *shot)
{
  return is_precise(shot) ? 1 + MAX(0, shot->rank - SP_RANK_BASIC) + shot->perks.precision : 1;
}

const SpBlow *
sp_shot_blow(SpArena *arena, const SpShot *shot)
{
  const SpBlowContext *context = &shot->context;
  const SpSwing swing = as_swing(shot);
  SpBlow *blow = sp_blow_new(arena, context);

  blow->accuracy = sp_shot_accuracy(arena, shot, NULL);
  blow->plain = sp_plain_dice(context);
  blow->base = sp_dist_multiply(
      arena, sp_weapon_base_damage(arena, context, blow->plain, sp_dist_constant(0)),
      sp_shot_precision(shot));
  blow->bonuses = bonuses(arena, shot);
  blow->sneak[false] = blow->sneak[true] = sp_swing_sneak(&swing, false);
  sp_blow_finish(blow, arena, 0);
  return blow;
}
