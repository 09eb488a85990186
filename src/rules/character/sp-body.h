/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-spells.h"

/* The numbers of a report's "hero". The ids are its JSON keys. */
typedef enum {
  SP_BODY_FIGURE_MAGIC_CANCELLATION,  /*< nick=magic_cancellation >*/
  SP_BODY_FIGURE_MAX_HP,              /*< nick=max_hp >*/
  SP_BODY_FIGURE_MAX_ENERGY,          /*< nick=max_energy >*/
  SP_BODY_FIGURE_HP_REGENERATION,     /*< nick=hp_regeneration >*/
  SP_BODY_FIGURE_ENERGY_REGENERATION, /*< nick=energy_regeneration >*/
  SP_BODY_FIGURE_GEAR_WEIGHT,         /*< nick=gear_weight >*/
  SP_BODY_FIGURE_CAPACITY,            /*< nick=capacity >*/
} SpBodyFigure;
#define SP_N_BODY_FIGURES (SP_BODY_FIGURE_CAPACITY + 1)

/* All that is the same in every form. It is a plain value. */
typedef struct {
  SpPropertySet properties;
  double values[SP_N_BODY_FIGURES];
  SpLoad load;
  /* The forms that the character can learn and its armor blocks. */
  SpFormSet blocked_forms;
  /* The build's spells. Only their places in @casts are filled. */
  SpIdSet spells;
  SpCast casts[SP_ID_SET_MAX];
} SpBody;

/* Takes well under a microsecond, and about as long again for each spell. */
void sp_body_init(SpBody *self, const SpHero *hero);

/* One of its numbers. @terms may be NULL. */
double sp_body_figure(const SpHero *hero, SpBodyFigure figure, SpTerms *terms);

/* What a change of gear does beside the figures of a fight. */
typedef struct {
  /* Of the properties that matter in a fight. */
  SpPropertySet gained;
  SpPropertySet lost;
  SpFormSet forms_blocked;
  SpFormSet forms_freed;
  int weight;
  SpEncumbrance encumbrance_before;
  SpEncumbrance encumbrance;
  /* The known spell whose failure moves most, with that failure before and after; or NULL. */
  const SpSpell *spell;
  double failure_before;
  double failure;
} SpBodyChange;

/* What is gained and lost in going from one body to another. */
SpBodyChange sp_body_change(const SpBody *before, const SpBody *after);

/* Those of @properties that matter in a fight. */
SpPropertySet sp_properties_for_combat(SpPropertySet properties);
