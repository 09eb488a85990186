/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-shooting-problems.h"

#include "rules/character/sp-legality.h"
#include "rules/gear/sp-loadout.h"
#include "rules/ranged/sp-command.h"

#include <glib/gi18n.h>

static void
explain_silence(SpSentences *problems, const SpBuild *build)
{
  const SpItem *ammo = &build->gear[SP_SLOT_AMMO];
  const SpItem *main_hand = &build->gear[SP_SLOT_WEAPON];
  const SpItem *launcher =
      sp_item_is_launcher(main_hand) ? main_hand : &build->gear[SP_SLOT_OFFHAND];

  if (!sp_item_is_launcher(launcher) && ammo->type)
    sp_sentences_add(problems,
                     _("Nothing can be fired: the %s cannot be thrown, and you hold no launcher."),
                     ammo->type->name);
  else if (!sp_item_is_launcher(launcher))
    sp_sentences_add(problems,
                     _("Nothing can be fired: you hold no launcher, and the quiver is empty."));
  else if (!ammo->type)
    sp_sentences_add(problems, _("Nothing can be fired: the %s needs ammunition in the quiver."),
                     launcher->type->name);
  else
    sp_sentences_add(problems,
                     SP_HAS(launcher->type->ranged.fires, ammo->type->ranged.ammo_class)
                         ? _("Nothing can be fired: the %s and the %s are not of one size.")
                         : _("Nothing can be fired: the %s does not take the %s."),
                     launcher->type->name, ammo->type->name);
}

static void
check_fire(SpSentences *problems, const SpHero *hero)
{
  const SpOccasion occasion = {hero->build->situation};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpFire fire = sp_fire(&arena, hero, &occasion);

  if (fire.length == 0)
    explain_silence(problems, hero->build);
  for (int i = 0; i < fire.length; i++)
    if (fire.volleys[i]->range < occasion.situation.distance)
      sp_sentences_add(problems, _("The target is %d squares away, but the %s reaches only %d."),
                       occasion.situation.distance, fire.volleys[i]->shot->arm->name,
                       fire.volleys[i]->range);
}

static void
warn_of_blast(SpSentences *warnings, const SpShot *shot, const SpEquipped *source, bool in_melee)
{
  const SpDice dice = source ? source->record->ranged.blast.dice : (SpDice){0};

  if (dice.count > 0)
    sp_sentences_add(
        warnings,
        in_melee
            ? _("The blast of each shot from the %s in your off hand catches you too, for %dd%d.")
            : _("Next to the target, the blast of each shot from the %s catches you too, for "
                "%dd%d."),
        shot->arm->name, dice.count, dice.sides);
}

static void
warn_of_volley(SpSentences *warnings, const SpVolley *volley, bool in_melee)
{
  const SpShot *shot = volley->shot;
  const int distance = shot->context.situation->distance;

  if (distance <= volley->range && sp_shot_is_reflected(shot)) {
    sp_sentences_add(warnings,
                     shot->missile ? _("The target reflects the %s’s bolts back at you.")
                                   : _("The target reflects the %s’s rays back at you."),
                     shot->arm->name);
  } else if (distance == 1) {
    warn_of_blast(warnings, shot, shot->missile, in_melee);
    warn_of_blast(warnings, shot, shot->launcher, in_melee);
  }
}

void
sp_shooting_check_hands(SpSentences *problems, const SpBuild *build)
{
  const SpItem *gloves = &build->gear[SP_SLOT_GLOVES];

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    const SpItem *held = &build->gear[hand];

    if (!sp_item_is_launcher(held))
      continue;
    if (build->gear[SP_SLOT_OFFHAND].type && !held->type->tags[SP_TAG_GUN] &&
        !held->type->tags[SP_TAG_BLADED])
      sp_sentences_add(problems, _("%s cannot be one of two weapons."), held->type->name);
    if (held->type->ranged.bracer && gloves->type && sp_item_material(gloves)->metallic)
      sp_sentences_add(problems,
                       _("The %s cannot be worn to shoot over metal gloves, such as your %s."),
                       held->type->name, gloves->type->name);
  }
}

void
sp_shooting_add_problems(SpSentences *problems, const SpBuild *build, SpRuleSet rules)
{
  static const SpSlot holding[] = {SP_SLOT_WEAPON, SP_SLOT_OFFHAND, SP_SLOT_SHIELD};
  SpShooter shooter;

  if (!sp_build_has_ranged(build))
    return;
  if (build->gear[SP_SLOT_RANGED_OFFHAND].type && !build->gear[SP_SLOT_RANGED_WEAPON].type)
    sp_sentences_add(problems, _("A second ranged weapon needs a first."));
  sp_shooter_init(&shooter, build, rules);
  for (guint i = 0; i < G_N_ELEMENTS(holding); i++) {
    g_autofree char *reason = NULL;

    if (!sp_legality_check_slot(&shooter.hero, holding[i], &reason))
      sp_sentences_add(problems, _("With your ranged set-up in hand: %s"), reason);
  }
  sp_shooting_check_hands(problems, &shooter.build);
  check_fire(problems, &shooter.hero);
}

GStrv
sp_shooting_warnings(const SpHero *hero)
{
  SpSentences *warnings = sp_sentences_new();
  SpOccasion occasion = {hero->build->situation};
  SpShooter shooter;
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpVolley *gun = sp_offhand_volley(&arena, hero, &occasion, 1);

  if (gun)
    warn_of_volley(warnings, gun, true);
  if (sp_build_has_ranged(hero->build)) {
    sp_shooter_init(&shooter, hero->build, hero->rules);
    occasion.situation = shooter.build.situation;

    const SpFire fire = sp_fire(&arena, &shooter.hero, &occasion);

    for (int i = 0; i < fire.length; i++)
      warn_of_volley(warnings, fire.volleys[i], false);
  }
  return sp_sentences_end(warnings);
}
