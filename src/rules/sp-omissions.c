/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-omissions.h"

#include "base/sp-text.h"

#include <glib/gi18n.h>

static void
clear_omission(gpointer omission)
{
  g_free(((SpOmission *)omission)->sentence);
}

static GStrv
list_sentences(const SpOmissions *self, bool all, SpAspects aspects)
{
  g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();

  for (guint i = 0; i < self->len; i++) {
    const SpOmission *omission = &g_array_index(self, SpOmission, i);

    if (all || (omission->aspects & aspects))
      g_strv_builder_add(sentences, omission->sentence);
  }
  return g_strv_builder_end(sentences);
}

static void
add_sentence(SpOmissions *self, const char *sentence, SpAspects aspects)
{
  for (guint i = 0; i < self->len; i++) {
    SpOmission *known = &g_array_index(self, SpOmission, i);

    if (g_str_equal(known->sentence, sentence)) {
      known->aspects |= aspects;
      return;
    }
  }

  const SpOmission omission = {g_strdup(sentence), aspects};

  g_array_append_val(self, omission);
}

SpOmissions *
sp_omissions_new(void)
{
  SpOmissions *self = g_array_new(FALSE, FALSE, sizeof(SpOmission));

  g_array_set_clear_func(self, clear_omission);
  return self;
}

void
sp_omissions_add(SpOmissions *self, SpAspects aspects, const char *subject, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  /* Translators: an item, monster or role, then what the figures leave out about it. */
  g_autofree char *sentence = g_strdup_printf(_("%s: %s."), subject, text);

  sp_text_capitalize(sentence);
  add_sentence(self, sentence, aspects);
}

void
sp_omissions_add_again(SpOmissions *self, const SpOmissions *other, SpAspects about,
                       SpAspects aspects)
{
  for (guint i = 0; i < other->len; i++) {
    const SpOmission *omission = &g_array_index(other, SpOmission, i);

    if (about == SP_ASPECT_NONE || (omission->aspects & about))
      add_sentence(self, omission->sentence, aspects);
  }
}

void
sp_omissions_add_text(SpOmissions *self, const char *subject, const SpOmissionText *row)
{
  if (row && row->text)
    sp_omissions_add(self, row->aspects, subject, "%s", _(row->text));
}

const SpOmissionText *
sp_mark_text_find(const SpMarkText *table, const char *mark)
{
  for (; table->id; table++)
    if (g_str_equal(table->id, mark))
      return &table->words;
  return NULL;
}

GStrv
sp_omissions_list(const SpOmissions *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  return list_sentences(self, true, SP_ASPECT_NONE);
}

GStrv
sp_omissions_list_about(const SpOmissions *self, SpAspects aspects)
{
  g_return_val_if_fail(self != NULL, NULL);

  return list_sentences(self, false, aspects);
}

SpAspects
sp_omissions_aspects(const SpOmissions *self)
{
  SpAspects aspects = SP_ASPECT_NONE;

  g_return_val_if_fail(self != NULL, aspects);

  for (guint i = 0; i < self->len; i++)
    aspects |= g_array_index(self, SpOmission, i).aspects;
  return aspects;
}

SpAspects
sp_figure_aspects(SpFigure figure)
{
  switch (figure) {
  case SP_FIGURE_TO_HIT:
  case SP_FIGURE_HIT_CHANCE:
  case SP_FIGURE_COUNTER_TO_HIT:
    return SP_ASPECT_ACCURACY;
  case SP_FIGURE_DAMAGE_PER_HIT:
    return SP_ASPECT_DAMAGE;
  case SP_FIGURE_DAMAGE_PER_ATTACK:
  case SP_FIGURE_DAMAGE_SD:
  case SP_FIGURE_KILL_CHANCE:
    return SP_ASPECTS_OF_ATTACK;
  case SP_FIGURE_DAMAGE_PER_TURN:
    return SP_ASPECTS_OF_ATTACK | SP_ASPECT_SPEED | SP_ASPECT_PACE;
  case SP_FIGURE_ATTACKS_TO_KILL:
    return SP_ASPECTS_OF_ATTACK | SP_ASPECT_LATER_BLOWS;
  case SP_FIGURE_WIN_CHANCE:
  case SP_FIGURE_DUEL_TURNS:
  case SP_FIGURE_HP_LOST:
    return SP_ASPECTS_OF_DUEL;
  case SP_FIGURE_SPEED:
    return SP_ASPECT_SPEED;
  case SP_FIGURE_AC:
    return SP_ASPECT_AC;
  case SP_FIGURE_ENEMY_HIT_CHANCE:
    return SP_ASPECT_AC | SP_ASPECT_TARGET_ACCURACY;
  case SP_FIGURE_DAMAGE_TAKEN_PER_ROUND:
  case SP_FIGURE_DAMAGE_TAKEN_SD:
  case SP_FIGURE_DAMAGE_TAKEN_PER_TURN:
    return SP_ASPECTS_OF_ROUND;
  case SP_FIGURE_OFFHAND_SHOTS:
    return SP_ASPECT_BLOWS;
  case SP_FIGURE_INT_LOSS_PER_ROUND:
    return SP_ASPECT_AC | SP_ASPECT_TARGET_ACCURACY;
  case SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK:
    return SP_ASPECT_ACCURACY | SP_ASPECT_TARGET_PASSIVES;
  case SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND:
    return SP_ASPECT_TARGET_SPECIALS;
  case SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN:
    return SP_ASPECTS_OF_ROUND | SP_ASPECT_TARGET_SPECIALS;
  case SP_FIGURE_STAGGER_CHANCE:
  case SP_FIGURE_COUNTER_CHANCE:
  case SP_FIGURE_PROJECTILE_BURN_CHANCE:
    return SP_ASPECT_NONE;
  }
  g_return_val_if_reached(SP_ASPECT_NONE);
}
