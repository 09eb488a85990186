/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-choice.h"

G_DEFINE_FINAL_TYPE(SpChoice, sp_choice, G_TYPE_OBJECT)

/* "Infinity's Mirrored-Arc" becomes "infinitys mirrored arc". */
static char *
simplify(const char *text)
{
  char *simple = g_str_is_ascii(text) ? g_strdup(text) : g_str_to_ascii(text, "C");
  char *out = simple;

  for (const char *in = simple; *in; in++)
    if (*in != '\'')
      *out++ = (char)(*in == '-' ? ' ' : g_ascii_tolower(*in));
  *out = '\0';
  return g_strstrip(simple);
}

static bool
has_all_words(const char *text, GStrv words)
{
  for (; *words; words++)
    if (!strstr(text, *words))
      return false;
  return true;
}

static void
sp_choice_finalize(GObject *object)
{
  SpChoice *self = SP_CHOICE(object);

  g_free(self->title);
  g_free(self->facts);
  g_free(self->keywords);
  g_free(self->glyph);
  g_free(self->outcome);

  G_OBJECT_CLASS(sp_choice_parent_class)->finalize(object);
}

static void
sp_choice_class_init(SpChoiceClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_choice_finalize;
}

static void
sp_choice_init(SpChoice *self G_GNUC_UNUSED)
{
}

SpChoice *
sp_choice_add(GPtrArray *choices, const char *title, bool current)
{
  SpChoice *self = g_object_new(SP_TYPE_CHOICE, NULL);

  self->title = g_strdup(title);
  self->current = current;
  g_ptr_array_add(choices, self);
  return self;
}

const char *
sp_choice_get_facts(SpChoice *self)
{
  if (self->make_facts)
    self->facts = self->make_facts(self, self->make_facts_data);
  self->make_facts = NULL;
  return self->facts;
}

SpBuild *
sp_choice_start_outcome(SpChoice *self, const SpBuild *build)
{
  g_free(self->outcome);
  self->outcome = g_memdup2(build, sizeof *build);
  return self->outcome;
}

SpMatch
sp_title_match(const char *title, const char *query)
{
  g_autofree char *wanted = simplify(query);
  g_autofree char *text = simplify(title);
  g_auto(GStrv) words = g_strsplit(wanted, " ", -1);

  if (!*wanted || g_str_equal(text, wanted))
    return SP_MATCH_TITLE;
  if (g_str_has_prefix(text, wanted))
    return SP_MATCH_TITLE_START;
  return has_all_words(text, words) ? SP_MATCH_IN_TITLE : SP_MATCH_NONE;
}

SpMatch
sp_choice_match(SpChoice *self, const char *query)
{
  SpMatch match = sp_title_match(self->title, query);
  g_autofree char *everything = NULL;

  if (match != SP_MATCH_NONE)
    return match;
  everything = g_strjoin(" ", self->title, sp_choice_get_facts(self) ? self->facts : "",
                         self->keywords, NULL);
  return sp_title_match(everything, query) == SP_MATCH_NONE ? SP_MATCH_NONE : SP_MATCH_ELSEWHERE;
}
