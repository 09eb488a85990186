/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-enlightenment.h"

#include "import/seen/sp-name-index.h"

enum {
  MAX_FIGURE = 1000000,
};

static const struct {
  const char *adverb;
  int weakest;
  int strongest;
} LUCK_DEGREES[] = {{"extremely ", 10, SP_LUCK_MAX}, {"very ", 5, 9}, {"", 1, 4}};

static const struct {
  const char *sentence;
  SpProperty property;
} HINTS[] = {
    {"You feel healthy.", SP_PROPERTY_POISON_RESISTANCE},
    {"You feel wide awake.", SP_PROPERTY_SLEEP_RESISTANCE},
    {"You feel chilly.", SP_PROPERTY_FIRE_RESISTANCE},
    {"You feel warm inside.", SP_PROPERTY_COLD_RESISTANCE},
    {"You feel comfortable.", SP_PROPERTY_FIRE_RESISTANCE},
    {"You feel comfortable.", SP_PROPERTY_COLD_RESISTANCE},
    {"Your outline shimmers and shifts.", SP_PROPERTY_DISPLACEMENT},
};

static bool
is_rest(const char *text, const char *words)
{
  return sp_skip_words(&text, words) && (*text == '\0' || *text == '.');
}

static bool
read_luck(SpEnlightenment *self, const char *at)
{
  int degree = 0;
  int sign;

  while (!sp_skip_words(&at, LUCK_DEGREES[degree].adverb))
    degree++;
  sign = sp_skip_words(&at, "un") ? -1 : 1;
  /* "You are lucky!" is the full moon's greeting, to a character of any luck. */
  if (!sp_skip_words(&at, "lucky") || *at == '!')
    return false;

  self->weakest_luck = sp_shown(sign * LUCK_DEGREES[degree].weakest);
  self->strongest_luck = sign * LUCK_DEGREES[degree].strongest;
  /* The game's debug mode adds the number. */
  if (sp_skip_words(&at, " (")) {
    gint64 exact = g_ascii_strtoll(at, NULL, 10);

    self->strongest_luck = (int)CLAMP(exact, -SP_LUCK_MAX, SP_LUCK_MAX);
    self->weakest_luck = sp_shown(self->strongest_luck);
  }
  return true;
}

/* Reads the number in a text that goes @before, the number, @after. */
static bool
read_figure(const char *at, const char *before, const char *after, SpShown *figure)
{
  char *end;
  gint64 value;

  if (!sp_skip_words(&at, before))
    return false;
  value = g_ascii_strtoll(at, &end, 10);
  if (end == at || !g_str_has_prefix(end, after))
    return false;
  *figure = sp_shown((int)CLAMP(value, -MAX_FIGURE, MAX_FIGURE));
  return true;
}

bool
sp_enlightenment_read(SpEnlightenment *self, const char *line)
{
  int property = sp_name_index_find_property(line);
  const char *at = line;

  if (property >= 0)
    sp_properties_add(&self->properties, property);
  if (!sp_skip_words(&at, "You were ") && !sp_skip_words(&at, "You are ") &&
      !sp_skip_words(&at, "You had ") && !sp_skip_words(&at, "You have "))
    return property >= 0;

  if (is_rest(at, "fast"))
    self->speed = sp_shown(MAX(self->speed.value, SP_SPEED_FAST));
  else if (is_rest(at, "very fast"))
    self->speed = sp_shown(SP_SPEED_VERY_FAST);
  else if (is_rest(at, "extra luck"))
    self->has_luckstone = true;
  else if (is_rest(at, "dragon-breath reflection"))
    self->reflects_breath = true;
  else if (is_rest(at, "visible"))
    sp_properties_add(&self->properties, SP_PROPERTY_INVISIBILITY);
  else
    return property >= 0 || read_luck(self, at) ||
           read_figure(at, "a ", " protection ", &self->protection) ||
           read_figure(at, "an ", " protection ", &self->protection) ||
           read_figure(at, "", " insight point", &self->insight) ||
           read_figure(at, "", " sanity point", &self->sanity) ||
           read_figure(at, "a carrying capacity of ", " remaining", &self->spare_capacity);
  return true;
}

bool
sp_enlightenment_read_hint(SpEnlightenment *self, const char *line)
{
  bool is_hint = false;

  for (gsize i = 0; i < G_N_ELEMENTS(HINTS); i++) {
    if (g_str_equal(line, HINTS[i].sentence)) {
      sp_properties_add(&self->properties, HINTS[i].property);
      is_hint = true;
    }
  }
  return is_hint;
}

bool
sp_enlightenment_is_last_line(const char *line)
{
  return g_str_has_prefix(line, "You can ") && strstr(line, "safely pray");
}

void
sp_enlightenment_update(SpEnlightenment *self, const SpEnlightenment *later)
{
  if (later->is_whole) {
    *self = *later;
    return;
  }
  self->properties = sp_properties_union(self->properties, later->properties);
  sp_shown_update(&self->speed, later->speed);
  sp_shown_update(&self->protection, later->protection);
  sp_shown_update(&self->insight, later->insight);
  sp_shown_update(&self->sanity, later->sanity);
  sp_shown_update(&self->spare_capacity, later->spare_capacity);
  sp_shown_update(&self->weakest_luck, later->weakest_luck);
  if (later->weakest_luck.is_shown) {
    self->strongest_luck = later->strongest_luck;
    self->has_luckstone = later->has_luckstone;
  }
}
