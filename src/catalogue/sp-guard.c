/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-guard.h"

#include "catalogue/sp-record.h"

#include <string.h>

#define GEAR_PREFIX "gear-"

static void
add_word(SpGuards *self, const char *word)
{
  const bool of_gear = g_str_has_prefix(word, GEAR_PREFIX);
  int value = 0;

  if (sp_enum_parse(SP_TYPE_GUARD, word, &value))
    self->words |= SP_BIT(value);
  else if (sp_enum_parse(SP_TYPE_PROPERTY, word + (of_gear ? strlen(GEAR_PREFIX) : 0), &value))
    sp_properties_add(of_gear ? &self->of_gear : &self->properties, value);
  else
    g_error("data: \"%s\" is no property or guard", word);
}

void
sp_record_guards(JsonObject *record, const char *key, SpGuards *guards)
{
  JsonNode *node = sp_record_value(record, key);

  if (node && JSON_NODE_HOLDS_VALUE(node))
    add_word(guards, json_node_get_string(node));
  else
    for (guint i = 0; i < sp_record_length(record, key); i++)
      add_word(guards, sp_record_string_at(record, key, i));
}
