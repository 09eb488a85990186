/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-shooting-notes.h"

#include "catalogue/sp-names.h"
#include "rules/ranged/sp-command.h"

#include <glib/gi18n.h>
#include <math.h>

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
