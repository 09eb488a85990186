/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-figures.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum {
  NOTATION_MEAN,
  NOTATION_BONUS,
  NOTATION_WHOLE,
  NOTATION_CHANCE,
} Notation;

static const struct {
  const char *name;
  const char *short_name;
  const char *description;
  Notation notation;
  bool lower_is_better;
} FIGURES[SP_N_FIGURES] = {
    [SP_FIGURE_TO_HIT] = {N_("To-hit"), N_("To-hit"),
                          N_("Mean accuracy of a main-hand attack, the target’s AC included. "
                             "Every attack lands at 21 or more."),
                          NOTATION_BONUS},
    [SP_FIGURE_HIT_CHANCE] = {N_("Hit chance"), N_("Hit"),
                              N_("Chance that a main-hand attack lands in full."), NOTATION_CHANCE},
    [SP_FIGURE_DAMAGE_PER_HIT] = {N_("Damage per hit"), N_("Dmg/hit"),
                                  N_("Mean hit points lost to a main-hand attack that lands."),
                                  NOTATION_MEAN},
    [SP_FIGURE_DAMAGE_PER_ATTACK] = {N_("Damage per attack"), N_("Dmg/attack"),
                                     N_("Mean hit points lost to one attack command, with misses, "
                                        "the off hand and extra attacks."),
                                     NOTATION_MEAN},
    [SP_FIGURE_DAMAGE_SD] = {N_("Damage spread"), N_("Spread"),
                             N_("Standard deviation of the damage of one attack command."),
                             NOTATION_MEAN, true},
    [SP_FIGURE_STAGGER_CHANCE] = {N_("Stagger chance"), N_("Stagger"),
                                  N_("Chance that a landed main-hand attack stuns the target and "
                                     "pushes it back."),
                                  NOTATION_CHANCE},
    [SP_FIGURE_KILL_CHANCE] =
        {N_("Chance to kill outright"), N_("Slay"),
         N_("Chance that one attack kills the target outright, whatever its hit points."),
         NOTATION_CHANCE},
    [SP_FIGURE_AC] = {N_("Armor class"), N_("AC"),
                      N_("Armor class as on the status line. Lower is better."), NOTATION_WHOLE,
                      true},
    [SP_FIGURE_ENEMY_HIT_CHANCE] = {N_("Chance to be hit"), N_("Be hit"),
                                    N_("Chance that the target’s first melee attack hits you."),
                                    NOTATION_CHANCE, true},
    [SP_FIGURE_COUNTER_CHANCE] = {N_("Counter chance"), N_("Counter"),
                                  N_("Chance of a free counterattack each time you get a roll."),
                                  NOTATION_CHANCE},
    [SP_FIGURE_COUNTER_TO_HIT] = {N_("Counter to-hit"), N_("Ctr to-hit"),
                                  N_("Mean accuracy of a counterattack."), NOTATION_BONUS},
    [SP_FIGURE_PROJECTILE_BURN_CHANCE] = {N_("Projectile burn chance"), N_("Burn"),
                                          N_("Chance to destroy one incoming projectile."),
                                          NOTATION_CHANCE},
    [SP_FIGURE_SPEED] = {N_("Speed"), N_("Speed"),
                         N_("Mean movement points a turn. An ordinary action costs 12."),
                         NOTATION_WHOLE},
    [SP_FIGURE_DAMAGE_PER_TURN] = {N_("Damage per turn"), N_("Dmg/turn"),
                                   N_("A steady rate: mean damage a game turn at your speed, "
                                      "counters included, if the situation never changed."),
                                   NOTATION_MEAN},
    [SP_FIGURE_DAMAGE_TAKEN_PER_TURN] = {N_("Melee damage taken per turn"), N_("Melee"),
                                         N_("Mean damage a game turn from the adjacent "
                                            "monsters’ blows, without their spells."),
                                         NOTATION_MEAN, true},
    [SP_FIGURE_OFFHAND_SHOTS] =
        {N_("Off-hand shots"), N_("Shots"),
         N_("Mean number of shots that a gun in your off hand adds to each attack."),
         NOTATION_WHOLE},
    [SP_FIGURE_ATTACKS_TO_KILL] = {N_("Attacks to kill"), N_("To kill"),
                                   N_("Mean number of attack commands that kill the target, with "
                                      "study, wounds and stuns carried over."),
                                   NOTATION_MEAN, true},
    [SP_FIGURE_DAMAGE_TAKEN_PER_ROUND] = {N_("Damage taken per round"), N_("Per round"),
                                          N_("Mean hit points lost to one round of the "
                                             "target’s melee attacks."),
                                          NOTATION_MEAN, true},
    [SP_FIGURE_DAMAGE_TAKEN_SD] = {N_("Spread of damage taken"), N_("Taken ±"),
                                   N_("Standard deviation of the damage of one "
                                      "round of the target’s."),
                                   NOTATION_MEAN, true},
    [SP_FIGURE_INT_LOSS_PER_ROUND] = {N_("Intelligence lost per round"), N_("Int lost"),
                                      N_("Mean Intelligence that the target eats in "
                                         "one round."),
                                      NOTATION_MEAN, true},
    [SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK] = {N_("Passive damage per attack"), N_("Passive"),
                                             N_("Mean hit points that it costs you to attack "
                                                "the target once."),
                                             NOTATION_MEAN, true},
    [SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND] = {N_("Special damage per round"), N_("Special"),
                                            N_("Mean hit points lost in one round to the "
                                               "target’s spells, gazes and other special "
                                               "attacks."),
                                            NOTATION_MEAN, true},
    [SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN] = {N_("Damage taken per turn"), N_("Taken"),
                                               N_("Mean damage a game turn from the adjacent "
                                                  "monsters, each a copy of the target, with "
                                                  "their spells and other special attacks."),
                                               NOTATION_MEAN, true},
    [SP_FIGURE_WIN_CHANCE] =
        {N_("Chance to win"), N_("Win"),
         N_("Chance that you kill every foe and live, in a fight to the death."), NOTATION_CHANCE},
    [SP_FIGURE_DUEL_TURNS] =
        {N_("Turns in a duel"), N_("Turns"),
         N_("Mean number of turns that a fight to the death lasts, won or lost."), NOTATION_MEAN,
         true},
    [SP_FIGURE_HP_LOST] =
        {N_("Hit points lost"), N_("HP lost"),
         N_("Mean hit points that a fight to the death costs you. A loss costs them all."),
         NOTATION_MEAN, true},
};

static char *
format_number(double value, int decimals, bool with_sign, const char *unit)
{
  const double scale = pow(10, decimals);
  /* Adding zero turns a negative zero into a plain one. */
  const double rounded = round(value * scale) / scale + 0.0;

  return g_strdup_printf(with_sign ? "%+.*f%s" : "%.*f%s", decimals, rounded, unit);
}

static char *
format_value(Notation notation, double value, bool with_sign)
{
  const double size = fabs(value);

  if (notation == NOTATION_CHANCE) {
    /* A chance that is small, or short of certain, must not read as none or all. */
    const bool near_end = (size > 1e-9 && size < 0.01) || (size > 0.99 && size < 1 - 1e-9);

    if (near_end)
      return format_number(copysign(CLAMP(100 * size, 0.1, 99.9), value), 1, with_sign, "%");
    return format_number(100 * value, 0, with_sign, "%");
  }
  if (notation == NOTATION_MEAN)
    return format_number(value,
                         size >= 1000                ? 0
                         : size > 1e-9 && size < 0.1 ? 2
                                                     : 1,
                         with_sign, "");
  return format_number(value, fabs(value - round(value)) < 0.05 ? 0 : 1, with_sign, "");
}

const char *
sp_figure_name(SpFigure figure)
{
  return _(FIGURES[figure].name);
}

const char *
sp_figure_short_name(SpFigure figure)
{
  return _(FIGURES[figure].short_name);
}

const char *
sp_figure_description(SpFigure figure)
{
  return _(FIGURES[figure].description);
}

bool
sp_figure_is_chance(SpFigure figure)
{
  return FIGURES[figure].notation == NOTATION_CHANCE;
}

int
sp_figure_compare(SpFigure figure, double value, double other)
{
  if (value == other || fabs(value - other) < 1e-9)
    return 0;
  return (value < other) == FIGURES[figure].lower_is_better ? 1 : -1;
}

char *
sp_figure_format(SpFigure figure, double value)
{
  const Notation notation = FIGURES[figure].notation;

  if (isinf(value))
    return g_strdup(_("never"));
  return format_value(notation, value, notation == NOTATION_BONUS);
}

char *
sp_figure_format_change(SpFigure figure, double change)
{
  if (isinf(change))
    return g_strdup(change > 0 ? "+∞" : "-∞");
  return format_value(FIGURES[figure].notation, isnan(change) ? 0 : change, true);
}

char *
sp_chance_format(double chance)
{
  return format_value(NOTATION_CHANCE, chance, false);
}
