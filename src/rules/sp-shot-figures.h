/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-omissions.h"

/* The numbers of a report's section on shooting. The ids are its JSON keys. */
typedef enum {
  SP_SHOT_FIGURE_RANGE,             /*< nick=range >*/
  SP_SHOT_FIGURE_SHOTS,             /*< nick=shots >*/
  SP_SHOT_FIGURE_TO_HIT,            /*< nick=to_hit >*/
  SP_SHOT_FIGURE_HIT_CHANCE,        /*< nick=hit_chance >*/
  SP_SHOT_FIGURE_DAMAGE_PER_HIT,    /*< nick=damage_per_hit >*/
  SP_SHOT_FIGURE_DAMAGE_PER_ATTACK, /*< nick=damage_per_attack >*/
  SP_SHOT_FIGURE_DAMAGE_SD,         /*< nick=damage_sd >*/
  SP_SHOT_FIGURE_EFFECT_CHANCE,     /*< nick=effect_chance >*/
  SP_SHOT_FIGURE_AMMO_PER_ATTACK,   /*< nick=ammo_per_attack >*/
  SP_SHOT_FIGURE_CHARGE_PER_ATTACK, /*< nick=charge_per_attack >*/
  SP_SHOT_FIGURE_COST,              /*< nick=cost >*/
  SP_SHOT_FIGURE_SPEED,             /*< nick=speed >*/
  SP_SHOT_FIGURE_DAMAGE_PER_TURN,   /*< nick=damage_per_turn >*/
  /* These are not among the means. */
  SP_SHOT_FIGURE_FREE_ATTACKS,    /*< nick=free_attacks >*/
  SP_SHOT_FIGURE_FREE_DAMAGE,     /*< nick=free_damage >*/
  SP_SHOT_FIGURE_ATTACKS_TO_KILL, /*< nick=attacks_to_kill >*/
  SP_SHOT_FIGURE_AMMO_TO_KILL,    /*< nick=ammo_to_kill >*/
  SP_SHOT_FIGURE_CHARGE_TO_KILL,  /*< nick=charge_to_kill >*/
} SpShotFigure;
#define SP_N_SHOT_FIGURES (SP_SHOT_FIGURE_CHARGE_TO_KILL + 1)

typedef guint32 SpShotFigureSet;
G_STATIC_ASSERT(SP_N_SHOT_FIGURES < 32);

/* Those that take a whole fight to work out. */
#define SP_SHOT_FIGURES_OF_FIGHT                                                                   \
  (SP_BIT(SP_SHOT_FIGURE_ATTACKS_TO_KILL) | SP_BIT(SP_SHOT_FIGURE_AMMO_TO_KILL) |                  \
   SP_BIT(SP_SHOT_FIGURE_CHARGE_TO_KILL))

/* What one fire command comes to. All zeroes is a build that shoots nothing. */
typedef struct {
  bool fires;
  /* To-hit is NAN for a ray. What is needed to kill is INFINITY where the target survives, and so
   * are the free attacks and their damage where it never comes to you. */
  double values[SP_N_SHOT_FIGURES];
  SpShotFigureSet approximate;
  /* What its rays do outright: SP_FIRE_MODE_STUN, _KILL, _DISINTEGRATE, or SP_FIRE_MODE_DEFAULT. */
  SpFireMode effect;
  bool uses_charge;
  bool is_thrown;
} SpShooting;

/* Translated: "Shots a volley". */
const char *sp_shot_figure_name(SpShotFigure figure);

/* A translated sentence on what it means. */
const char *sp_shot_figure_description(SpShotFigure figure);

/* The form's figure that is written and compared as this one is. */
SpFigure sp_shot_figure_model(SpShotFigure figure);

/* As players read it: "+18", "95%", "never". */
char *sp_shot_figure_format(SpShotFigure figure, double value);

/* What it is worked out from. */
SpAspects sp_shot_figure_aspects(SpShotFigure figure);

/* Whether the figure says anything about this way of shooting: a bow uses no charge. */
bool sp_shooting_has(const SpShooting *self, SpShotFigure figure);

/* Whether its rays are set to kill. */
static inline bool
sp_shooting_kills_outright(const SpShooting *self)
{
  return self->effect == SP_FIRE_MODE_KILL || self->effect == SP_FIRE_MODE_DISINTEGRATE;
}

/* What ranks ways of shooting: damage per turn, in which a ray that kills deals the target's @hp.
 */
double sp_shooting_worth(const SpShooting *self, int hp);
