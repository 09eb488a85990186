/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* Why a selected form is not the one in effect. */
typedef enum {
  SP_FORM_OBSTACLE_NONE,
  SP_FORM_OBSTACLE_RESTRICTED,
  SP_FORM_OBSTACLE_UNTRAINED,
  SP_FORM_OBSTACLE_HEAVY_ARMOR,
  SP_FORM_OBSTACLE_MEDIUM_ARMOR,
  SP_FORM_OBSTACLE_METAL_ARMOR,
  SP_FORM_OBSTACLE_NO_SABER,
  SP_FORM_OBSTACLE_UNLIT_SABER,
} SpFormObstacle;

typedef struct {
  SpForm selected;
  /* What is left after training and armor have had their say, or SP_FORM_NONE. */
  SpForm stance;
  /* The stance, if the main hand holds a lit saber. */
  SpForm active;
  /* The first that applies, in the order of the enum. */
  SpFormObstacle obstacle;
  /* The stance's own rank, and the lesser of that and the main weapon's, which sets its figures. */
  SpRank form_rank;
  SpRank rank;
} SpFormStatus;

/* What comes of selecting a form. */
SpFormStatus sp_form_status(const SpHero *hero, SpForm selected);

/* The forms that are in effect once selected: trained, not blocked, and with a lit saber. */
SpFormSet sp_forms_in_effect(const SpHero *hero);

/* Whether two selected forms give the same attacks. Those that give way to one stance do, and so do
 * all where there is no saber. */
bool sp_forms_attack_alike(const SpHero *hero, const SpFormStatus *status,
                           const SpFormStatus *other);

/* The marks of worn gear, any one of which blocks @form. */
SpWornMarkSet sp_form_blocking_marks(SpForm form);

/* Whether body armor blocks a form, whatever the training. @body may be no item. */
SpFormObstacle sp_form_armor_obstacle(SpForm form, const SpItem *body, SpRuleSet rules);
