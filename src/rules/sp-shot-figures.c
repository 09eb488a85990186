/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-shot-figures.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
  const char *name;
  const char *description;
  SpFigure model;
} FIGURES[] = {
    [SP_SHOT_FIGURE_RANGE] = {N_("Range"), N_("How many squares the first shot flies."),
                              SP_FIGURE_SPEED},
    [SP_SHOT_FIGURE_SHOTS] =
        {N_("Shots a volley"),
         N_("Mean number of shots that one fire command makes, from both hands."), SP_FIGURE_SPEED},
    [SP_SHOT_FIGURE_TO_HIT] =
        {N_("To-hit"),
         N_("Mean accuracy of the first shot, with the target’s AC, size and distance."),
         SP_FIGURE_TO_HIT},
    [SP_SHOT_FIGURE_HIT_CHANCE] = {N_("Hit chance"), N_("Chance that the first shot lands."),
                                   SP_FIGURE_HIT_CHANCE},
    [SP_SHOT_FIGURE_DAMAGE_PER_HIT] =
        {N_("Damage per hit"), N_("Mean hit points lost to a shot that lands, with its blast."),
         SP_FIGURE_DAMAGE_PER_HIT},
    [SP_SHOT_FIGURE_DAMAGE_PER_ATTACK] =
        {N_("Damage per volley"),
         N_("Mean hit points lost to one fire command, with misses and the off hand."),
         SP_FIGURE_DAMAGE_PER_ATTACK},
    [SP_SHOT_FIGURE_DAMAGE_SD] = {N_("Damage spread"),
                                  N_("Standard deviation of the damage of one fire command."),
                                  SP_FIGURE_DAMAGE_SD},
    [SP_SHOT_FIGURE_EFFECT_CHANCE] =
        {N_("Ray’s effect"),
         N_("Chance that the rays of one fire command kill the target or put it to sleep."),
         SP_FIGURE_HIT_CHANCE},
    [SP_SHOT_FIGURE_AMMO_PER_ATTACK] =
        {N_("Ammunition per volley"),
         N_("Mean number of missiles that one fire command loses for good."),
         SP_FIGURE_ATTACKS_TO_KILL},
    [SP_SHOT_FIGURE_CHARGE_PER_ATTACK] = {N_("Charge per volley"),
                                          N_("Mean charge that one fire command uses."),
                                          SP_FIGURE_ATTACKS_TO_KILL},
    [SP_SHOT_FIGURE_COST] = {N_("Time per volley"),
                             N_("The movement points that a fire command costs."), SP_FIGURE_AC},
    [SP_SHOT_FIGURE_SPEED] = {N_("Speed"), N_("Mean movement points a turn while you shoot."),
                              SP_FIGURE_SPEED},
    [SP_SHOT_FIGURE_DAMAGE_PER_TURN] =
        {N_("Damage per turn"),
         N_("Mean damage a game turn at your speed, while the target keeps its distance."),
         SP_FIGURE_DAMAGE_PER_TURN},
    [SP_SHOT_FIGURE_FREE_ATTACKS] = {N_("Volleys before it arrives"),
                                     N_("How often you fire before the target is next to you, if "
                                        "you act first and it comes straight at you."),
                                     SP_FIGURE_SPEED},
    [SP_SHOT_FIGURE_FREE_DAMAGE] = {N_("Damage before it arrives"),
                                    N_("Mean damage of the volleys that you fire before the target "
                                       "is next to you, each at the distance that is left."),
                                    SP_FIGURE_DAMAGE_PER_ATTACK},
    [SP_SHOT_FIGURE_ATTACKS_TO_KILL] =
        {N_("Volleys to kill"),
         N_("Mean number of fire commands that kill a target that keeps its distance."),
         SP_FIGURE_ATTACKS_TO_KILL},
    [SP_SHOT_FIGURE_AMMO_TO_KILL] =
        {N_("Ammunition to kill"),
         N_("Mean number of missiles that killing the target loses for good."),
         SP_FIGURE_ATTACKS_TO_KILL},
    [SP_SHOT_FIGURE_CHARGE_TO_KILL] = {N_("Charge to kill"),
                                       N_("Mean charge that killing the target uses."),
                                       SP_FIGURE_ATTACKS_TO_KILL},
};
G_STATIC_ASSERT(G_N_ELEMENTS(FIGURES) == SP_N_SHOT_FIGURES);

const char *
sp_shot_figure_name(SpShotFigure figure)
{
  return _(FIGURES[figure].name);
}

const char *
sp_shot_figure_description(SpShotFigure figure)
{
  return _(FIGURES[figure].description);
}

SpFigure
sp_shot_figure_model(SpShotFigure figure)
{
  return FIGURES[figure].model;
}

char *
sp_shot_figure_format(SpShotFigure figure, double value)
{
  if (isnan(value))
    return g_strdup("–");
  if (isinf(value) && !SP_HAS(SP_SHOT_FIGURES_OF_FIGHT, figure))
    return g_strdup(_("no limit"));
  return sp_figure_format(FIGURES[figure].model, value);
}

SpAspects
sp_shot_figure_aspects(SpShotFigure figure)
{
  if (figure == SP_SHOT_FIGURE_SPEED || figure == SP_SHOT_FIGURE_FREE_ATTACKS)
    return SP_ASPECT_SPEED;
  if (figure == SP_SHOT_FIGURE_DAMAGE_PER_TURN || figure == SP_SHOT_FIGURE_FREE_DAMAGE)
    return SP_ASPECT_SPEED | SP_ASPECT_SHOOTING;
  return figure == SP_SHOT_FIGURE_COST ? SP_ASPECT_NONE : SP_ASPECT_SHOOTING;
}

bool
sp_shooting_has(const SpShooting *self, SpShotFigure figure)
{
  const bool has_effect = self->effect != SP_FIRE_MODE_DEFAULT;

  switch (figure) {
  case SP_SHOT_FIGURE_TO_HIT:
    return !isnan(self->values[figure]);
  case SP_SHOT_FIGURE_EFFECT_CHANCE:
    return has_effect;
  case SP_SHOT_FIGURE_AMMO_PER_ATTACK:
  case SP_SHOT_FIGURE_AMMO_TO_KILL:
    return !self->uses_charge || self->values[SP_SHOT_FIGURE_AMMO_PER_ATTACK] > 0;
  case SP_SHOT_FIGURE_CHARGE_PER_ATTACK:
  case SP_SHOT_FIGURE_CHARGE_TO_KILL:
    return self->uses_charge;
  case SP_SHOT_FIGURE_DAMAGE_PER_HIT:
  case SP_SHOT_FIGURE_DAMAGE_PER_ATTACK:
  case SP_SHOT_FIGURE_DAMAGE_SD:
  case SP_SHOT_FIGURE_DAMAGE_PER_TURN:
  case SP_SHOT_FIGURE_FREE_DAMAGE:
    return !has_effect || self->values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK] > 0;
  default:
    return true;
  }
}

double
sp_shooting_worth(const SpShooting *self, int hp)
{
  const double *values = self->values;

  if (!sp_shooting_kills_outright(self))
    return values[SP_SHOT_FIGURE_DAMAGE_PER_TURN];
  return values[SP_SHOT_FIGURE_DAMAGE_PER_TURN] + values[SP_SHOT_FIGURE_SPEED] /
                                                      values[SP_SHOT_FIGURE_COST] *
                                                      values[SP_SHOT_FIGURE_EFFECT_CHANCE] * hp;
}
