/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-figures.h"

/* An omission is an effect that the figures leave out. It names the aspects of play that the effect
 * touches, and each figure names those that it is worked out from, so an omission marks only the
 * figures that it can move. */

/* These are bits, and an SpAspects is any set of them. */
typedef enum {
  /* It is worth saying, but moves no figure. */
  SP_ASPECT_NONE = 0,

  /* Your blows: whether one lands, what it does, how many a command has, and what one leaves for
   * the commands after it. */
  SP_ASPECT_ACCURACY = 1 << 0,
  SP_ASPECT_DAMAGE = 1 << 1,
  SP_ASPECT_BLOWS = 1 << 2,
  SP_ASPECT_LATER_BLOWS = 1 << 3,
  /* Your movement points, and how many commands they buy. */
  SP_ASPECT_SPEED = 1 << 4,
  SP_ASPECT_PACE = 1 << 5,
  SP_ASPECT_SHOOTING = 1 << 6,

  SP_ASPECT_AC = 1 << 7,
  SP_ASPECT_DR = 1 << 8,
  /* The target's melee round, and its other attacks. */
  SP_ASPECT_TARGET_ACCURACY = 1 << 9,
  SP_ASPECT_TARGET_DAMAGE = 1 << 10,
  SP_ASPECT_TARGET_PASSIVES = 1 << 11,
  SP_ASPECT_TARGET_SHOTS = 1 << 12,
  SP_ASPECT_TARGET_SPECIALS = 1 << 13,
  /* What shows only in a fight to the death. */
  SP_ASPECT_DUEL = 1 << 14,

  /* Hit points, energy and their regeneration. */
  SP_ASPECT_VITALS = 1 << 15,
  SP_ASPECT_PROPERTIES = 1 << 16,
  SP_ASPECT_LOAD = 1 << 17,
  SP_ASPECT_CASTING = 1 << 18,
  SP_ASPECT_CHARGE = 1 << 19,
} SpAspect;

typedef guint32 SpAspects;

/* What one command of yours, one round of the target's, and a duel are worked out from. */
#define SP_ASPECTS_OF_ATTACK (SP_ASPECT_ACCURACY | SP_ASPECT_DAMAGE | SP_ASPECT_BLOWS)
#define SP_ASPECTS_OF_ROUND                                                                        \
  (SP_ASPECT_AC | SP_ASPECT_DR | SP_ASPECT_TARGET_ACCURACY | SP_ASPECT_TARGET_DAMAGE)
#define SP_ASPECTS_OF_DUEL                                                                         \
  (SP_ASPECTS_OF_ATTACK | SP_ASPECT_LATER_BLOWS | SP_ASPECT_SPEED | SP_ASPECT_PACE |               \
   SP_ASPECTS_OF_ROUND | SP_ASPECT_TARGET_PASSIVES | SP_ASPECT_TARGET_SPECIALS | SP_ASPECT_DUEL |  \
   SP_ASPECT_VITALS)

typedef struct {
  /* Translated. */
  char *sentence;
  SpAspects aspects;
} SpOmission;

/* A GArray of SpOmission. */
typedef GArray SpOmissions;

/* An empty list. */
SpOmissions *sp_omissions_new(void);

/* Adds "Subject: text.", where the subject is an item, a monster or a role and the text is
 * translated. A sentence that the list has already only gains the aspects. */
void sp_omissions_add(SpOmissions *self, SpAspects aspects, const char *subject, const char *format,
                      ...) G_GNUC_PRINTF(4, 5);

/* Adds with @aspects those of @other that touch any of @about, or all of them if that is none. */
void sp_omissions_add_again(SpOmissions *self, const SpOmissions *other, SpAspects about,
                            SpAspects aspects);

/* A row of a table of omissions. Its text is untranslated, or NULL where there is nothing to say.
 */
typedef struct {
  const char *text;
  SpAspects aspects;
} SpOmissionText;

/* Adds one row, which may be NULL. */
void sp_omissions_add_text(SpOmissions *self, const char *subject, const SpOmissionText *row);

/* The words for one of the catalogue's "unmodelled" marks. A table of them ends with a NULL id. */
typedef struct {
  const char *id;
  SpOmissionText words;
} SpMarkText;

/* The words that @table has for @mark, or NULL. */
const SpOmissionText *sp_mark_text_find(const SpMarkText *table, const char *mark);

/* Every sentence. */
GStrv sp_omissions_list(const SpOmissions *self);

/* The sentences of those that touch any of @aspects. */
GStrv sp_omissions_list_about(const SpOmissions *self, SpAspects aspects);

/* All that any of them touches. */
SpAspects sp_omissions_aspects(const SpOmissions *self);

/* What a figure is worked out from. */
SpAspects sp_figure_aspects(SpFigure figure);

/* Whether any of them can move the figure. */
static inline bool
sp_omissions_move(const SpOmissions *self, SpFigure figure)
{
  return (sp_omissions_aspects(self) & sp_figure_aspects(figure)) != 0;
}
