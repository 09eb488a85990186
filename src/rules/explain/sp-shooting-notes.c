/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-shooting-notes.h"

#include "catalogue/sp-names.h"
#include "rules/character/sp-legality.h"
#include "rules/gear/sp-loadout.h"

#include <glib/gi18n.h>
#include <math.h>

/* @build has the set-up that is to be checked in its hands. */
static void
check_hands(SpSentences *problems, const SpBuild *build)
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

static char *
describe_launcher(const SpShot *shot)
{
  g_autofree char *name = sp_item_describe(shot->arm->item);
  g_autofree char *mode = NULL;

  if (shot->arm->record->ranged.loads)
    return g_strdup_printf(_("%s (%s)"), name, shot->missile->name);
  if (shot->mode == SP_FIRE_MODE_DEFAULT)
    return g_steal_pointer(&name);
  mode = sp_name_in_sentence(SP_TYPE_FIRE_MODE, shot->mode);
  return g_strdup_printf(_("%s (%s)"), name, mode);
}

void
sp_shooting_add_melee_problems(SpSentences *problems, const SpBuild *build)
{
  check_hands(problems, build);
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
  check_hands(problems, &shooter.build);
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

char *
sp_shooting_describe(const SpBuild *build, SpRuleSet rules)
{
  SpShooter shooter;
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  sp_shooter_init(&shooter, build, rules);

  const SpOccasion occasion = {shooter.build.situation};
  const SpFire fire = sp_fire(&arena, &shooter.hero, &occasion);

  if (fire.length == 0)
    return NULL;

  const SpShot *first = fire.volleys[0]->shot;
  const SpShot *last = fire.volleys[fire.length - 1]->shot;
  const SpItem *quiver = &build->gear[SP_SLOT_AMMO];
  g_autofree char *ammo = first->is_quivered || last->is_quivered ? sp_item_describe(quiver) : NULL;

  if (!first->launcher)
    return g_strdup_printf(_("thrown %s"), ammo);

  g_autofree char *one = describe_launcher(first);
  g_autofree char *other = describe_launcher(last);
  g_autofree char *both =
      first == last ? g_strdup(one) : g_strdup_printf(_("%s and %s"), one, other);

  return ammo ? g_strdup_printf(_("%s, firing %s"), both, ammo) : g_steal_pointer(&both);
}

char *
sp_shooting_describe_approach(const SpBuild *build, const SpShooting *shooting)
{
  const int distance = build->situation.distance;
  const double attacks = shooting->values[SP_SHOT_FIGURE_FREE_ATTACKS];
  const double damage = shooting->values[SP_SHOT_FIGURE_FREE_DAMAGE];
  const int hp = sp_target_hp(&build->target);

  if (distance == 1)
    return g_strdup(_("The target is next to you already, so no shot is free."));
  if (isinf(attacks))
    return g_strdup(
        _("The target does not come to you, so you can shoot for as long as you like."));

  g_autofree char *volleys = g_strdup_printf(
      ngettext("From %d squares you fire %d volley before the target reaches you",
               "From %d squares you fire %d volleys before the target reaches you", (int)attacks),
      distance, (int)attacks);

  if (!sp_shooting_has(shooting, SP_SHOT_FIGURE_FREE_DAMAGE))
    return g_strdup_printf(_("%s."), volleys);
  if (damage <= 0)
    return g_strdup_printf(_("%s, but it takes no damage."), volleys);
  return g_strdup_printf(damage >= hp ? _("%s, for about %.0f damage: more than its %d hit points.")
                                      : _("%s, for about %.0f of its %d hit points."),
                         volleys, damage, hp);
}

static char *
format_amount(double amount)
{
  const bool is_whole = fabs(amount - round(amount)) < 1e-6;

  return sp_figure_format(is_whole ? SP_FIGURE_SPEED : SP_FIGURE_DAMAGE_PER_HIT, amount);
}

char *
sp_shooting_describe_amount(double amount, bool is_charge)
{
  g_autofree char *number = format_amount(amount);
  const int count = fabs(amount - 1) < 1e-6 ? 1 : 2;

  return g_strdup_printf(is_charge ? ngettext("%s charge", "%s charges", count)
                                   : ngettext("%s missile", "%s missiles", count),
                         number);
}

static void
append_cost(GString *text, const SpShooting *shooting, bool is_charge, bool with_fight)
{
  const SpShotFigure each =
      is_charge ? SP_SHOT_FIGURE_CHARGE_PER_ATTACK : SP_SHOT_FIGURE_AMMO_PER_ATTACK;
  const SpShotFigure all = is_charge ? SP_SHOT_FIGURE_CHARGE_TO_KILL : SP_SHOT_FIGURE_AMMO_TO_KILL;
  g_autofree char *volley = sp_shooting_describe_amount(shooting->values[each], is_charge);
  g_autofree char *kill = format_amount(shooting->values[all]);

  if (shooting->values[each] <= 0)
    return;
  g_string_append(text, text->len > 0 ? " " : "");
  g_string_append_printf(text,
                         with_fight && isfinite(shooting->values[all])
                             ? _("A volley uses up %s, and a kill %s.")
                             : _("A volley uses up %s."),
                         volley, kill);
}

char *
sp_shooting_describe_cost(const SpShooting *shooting, bool with_fight)
{
  GString *text = g_string_new(NULL);

  append_cost(text, shooting, false, with_fight);
  append_cost(text, shooting, true, with_fight);
  if (text->len == 0)
    g_string_append(text, _("No missile is lost for good."));
  return g_string_free(text, FALSE);
}

char *
sp_shooting_describe_reach(const SpShooting *shooting)
{
  const double *values = shooting->values;
  g_autofree char *shots =
      sp_shot_figure_format(SP_SHOT_FIGURE_SHOTS, values[SP_SHOT_FIGURE_SHOTS]);
  g_autofree char *chance =
      sp_shot_figure_format(SP_SHOT_FIGURE_EFFECT_CHANCE, values[SP_SHOT_FIGURE_EFFECT_CHANCE]);
  GString *text = g_string_new(NULL);

  if (shooting->effect != SP_FIRE_MODE_DEFAULT)
    g_string_printf(
        text, sp_shooting_kills_outright(shooting) ? _("%s to kill, ") : _("%s to put to sleep, "),
        chance);
  g_string_append_printf(
      text, values[SP_SHOT_FIGURE_SHOTS] > 1 ? _("%s shots, range %.0f") : _("%s shot, range %.0f"),
      shots, values[SP_SHOT_FIGURE_RANGE]);
  return g_string_free(text, FALSE);
}

char *
sp_shooting_describe_lead(const SpShooting *shooting, double melee)
{
  const double damage = shooting->values[SP_SHOT_FIGURE_DAMAGE_PER_TURN];

  if (damage <= 0 || melee <= 0)
    return NULL;

  const double percent = round(100 * (damage / melee - 1));

  if (percent == 0)
    return g_strdup(_("as much damage a turn as your best melee"));
  if (percent >= 100)
    return g_strdup_printf(_("%.1f times the damage of your best melee"), damage / melee);
  return g_strdup_printf(percent > 0 ? _("%.0f%% more damage than your best melee")
                                     : _("%.0f%% less damage than your best melee"),
                         fabs(percent));
}
