/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-condition.h"

#include "catalogue/sp-record.h"

#include <string.h>

static SpWord
parse_word(const char *text)
{
  const GType types[] = {
      [SP_WORD_KIND_RESISTS] = SP_TYPE_DAMAGE_TYPE, [SP_WORD_KIND_VULNERABLE] = SP_TYPE_DAMAGE_TYPE,
      [SP_WORD_KIND_HATES] = SP_TYPE_HATE,          [SP_WORD_KIND_IS] = SP_TYPE_ALIGNMENT,
      [SP_WORD_KIND_YOU] = SP_TYPE_ROLE_TAG,        [SP_WORD_KIND_HAVE] = SP_TYPE_PROPERTY,
      [SP_WORD_KIND_FAITH] = SP_TYPE_ALIGNMENT,
  };
  const char *colon = strchr(text, ':');
  g_autofree char *prefix = g_strndup(text, colon ? colon - text : 0);
  int kind = 0;
  int value = 0;

  if (sp_enum_parse(SP_TYPE_FACT, text, &value))
    return (SpWord){SP_WORD_KIND_FACT, value};
  if (sp_enum_parse(SP_TYPE_MONSTER_TAG, text, &value))
    return (SpWord){SP_WORD_KIND_TAG, value};
  if (colon && sp_enum_parse(SP_TYPE_WORD_KIND, prefix, &kind)) {
    if (kind == SP_WORD_KIND_OFFHAND || kind == SP_WORD_KIND_MATERIAL)
      return (SpWord){kind, .id = sp_record_intern(colon + 1)};
    if (sp_enum_parse(types[kind], colon + 1, &value))
      return (SpWord){kind, value};
  }
  g_error("data: \"%s\" is no word of a condition", text);
}

static bool
words_mention(SpWords words, SpFactSet facts)
{
  for (guint i = 0; i < words.length; i++)
    if (words.items[i].kind == SP_WORD_KIND_FACT && SP_HAS(facts, words.items[i].value))
      return true;
  return false;
}

void
sp_record_words(JsonObject *record, const char *key, SpWords *words)
{
  const guint length = sp_record_length(record, key);

  if (length == 0)
    return;

  SpWord *items = g_new(SpWord, length);

  for (guint i = 0; i < length; i++)
    items[i] = parse_word(sp_record_string_at(record, key, i));
  *words = (SpWords){items, length};
}

SpCondition
sp_record_condition(JsonObject *record)
{
  SpCondition self = {0};

  sp_record_words(record, "needs", &self.needs);
  sp_record_words(record, "any", &self.any);
  sp_record_words(record, "unless", &self.unless);
  for (SpGauge gauge = 0; gauge < SP_N_GAUGES; gauge++) {
    const char *key = sp_enum_id(SP_TYPE_GAUGE, gauge);

    self.gauges |= sp_record_length(record, key) > 0 ? SP_BIT(gauge) : 0;
    sp_record_ints(record, key, self.ranges[gauge], 2);
  }
  return self;
}

bool
sp_condition_mentions(const SpCondition *self, SpFactSet facts)
{
  return words_mention(self->needs, facts) || words_mention(self->any, facts) ||
         words_mention(self->unless, facts);
}
