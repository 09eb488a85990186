/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-hazard.h"

/* The numbers of a report. The ids are its JSON keys. */
typedef enum {
  SP_FIGURE_TO_HIT,                      /*< nick=to_hit >*/
  SP_FIGURE_HIT_CHANCE,                  /*< nick=hit_chance >*/
  SP_FIGURE_DAMAGE_PER_HIT,              /*< nick=damage_per_hit >*/
  SP_FIGURE_DAMAGE_PER_ATTACK,           /*< nick=damage_per_attack >*/
  SP_FIGURE_DAMAGE_SD,                   /*< nick=damage_sd >*/
  SP_FIGURE_STAGGER_CHANCE,              /*< nick=stagger_chance >*/
  SP_FIGURE_AC,                          /*< nick=ac >*/
  SP_FIGURE_ENEMY_HIT_CHANCE,            /*< nick=enemy_hit_chance >*/
  SP_FIGURE_COUNTER_CHANCE,              /*< nick=counter_chance >*/
  SP_FIGURE_COUNTER_TO_HIT,              /*< nick=counter_to_hit >*/
  SP_FIGURE_PROJECTILE_BURN_CHANCE,      /*< nick=projectile_burn_chance >*/
  SP_FIGURE_SPEED,                       /*< nick=speed >*/
  SP_FIGURE_DAMAGE_PER_TURN,             /*< nick=damage_per_turn >*/
  SP_FIGURE_DAMAGE_TAKEN_PER_TURN,       /*< nick=damage_taken_per_turn >*/
  SP_FIGURE_KILL_CHANCE,                 /*< nick=kill_chance >*/
  SP_FIGURE_OFFHAND_SHOTS,               /*< nick=offhand_shots >*/
  SP_FIGURE_ATTACKS_TO_KILL,             /*< nick=attacks_to_kill >*/
  SP_FIGURE_DAMAGE_TAKEN_PER_ROUND,      /*< nick=damage_taken_per_round >*/
  SP_FIGURE_DAMAGE_TAKEN_SD,             /*< nick=damage_taken_sd >*/
  SP_FIGURE_INT_LOSS_PER_ROUND,          /*< nick=int_loss_per_round >*/
  SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK,   /*< nick=passive_damage_per_attack >*/
  SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND,    /*< nick=special_damage_per_round >*/
  SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN, /*< nick=total_damage_taken_per_turn >*/
  /* Of the duel that is shown. Keep these last. */
  SP_FIGURE_WIN_CHANCE, /*< nick=win_chance >*/
  SP_FIGURE_DUEL_TURNS, /*< nick=turns >*/
  SP_FIGURE_HP_LOST,    /*< nick=hp_lost >*/
} SpFigure;
#define SP_N_FIGURES (SP_FIGURE_HP_LOST + 1)
/* The figures before those of the duel, which JSON and CSV have in a section of their own. */
#define SP_N_PLAIN_FIGURES SP_FIGURE_WIN_CHANCE

typedef guint32 SpFigureSet;

#define SP_FIGURES_OF_DUEL                                                                         \
  (SP_BIT(SP_FIGURE_WIN_CHANCE) | SP_BIT(SP_FIGURE_DUEL_TURNS) | SP_BIT(SP_FIGURE_HP_LOST))
G_STATIC_ASSERT(SP_N_FIGURES < 32);

/* What the saber in the main hand uses of its charge. */
typedef struct {
  /* Without a lit one, the rest mean nothing. */
  bool is_lit;
  int per_turn;
  /* For a blow or a counter that lands. */
  int per_hit;
  /* How long a full one lasts in unbroken fighting; INFINITY if it uses nothing. */
  double turns;
} SpCharge;

typedef struct {
  /* The form in effect, or SP_FORM_NONE. */
  SpForm active;
  /* Attacks to kill is 0 where no fight was worked out, and INFINITY where the target survives.
   * Those of the duel are 0 where none was played. */
  double values[SP_N_FIGURES];
  int dr[SP_N_BODY_PARTS];
  /* With the wards that depend on the attacker. */
  int dr_against_target[SP_N_BODY_PARTS];
  SpFigureSet approximate;
  SpCharge charge;

  /* Of one melee round, of one attack command of yours, and of one round's special attacks. */
  SpHazardChances hazards;
  SpHazardChances passive_hazards;
  SpHazardChances special_hazards;
  /* Whether the target shoots; and if so, for each shot that it fires and for a whole volley. */
  bool is_shot_at;
  double shot_hit_chance;
  double shot_damage;
  double volley_damage;
} SpFigures;

/* Translated: "Damage per turn". */
const char *sp_figure_name(SpFigure figure);

/* Translated, for a column's heading: "Dmg/turn". */
const char *sp_figure_short_name(SpFigure figure);

/* A translated sentence on what it means. */
const char *sp_figure_description(SpFigure figure);

/* Whether it runs from 0 to 1 and is shown in percent. */
bool sp_figure_is_chance(SpFigure figure);

/* Positive if @value is better than @other, negative if worse, 0 if they are as good as equal. */
int sp_figure_compare(SpFigure figure, double value, double other);

/* As players read it: "+41.5", "95%", "-7", "never". */
char *sp_figure_format(SpFigure figure, double value);

/* A change in it, always signed: "+3.2", "-5%". */
char *sp_figure_format_change(SpFigure figure, double change);

/* Any chance, as players read it: "13%", or "0.2%". */
char *sp_chance_format(double chance);
