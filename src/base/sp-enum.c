/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-enum.h"

/* Static enum classes are never finalized, so the first reference is kept. */
static GEnumClass *
get_class(GType type)
{
  GEnumClass *enum_class = g_type_class_peek(type);

  return enum_class ? enum_class : g_type_class_ref(type);
}

const char *
sp_enum_id(GType type, int value)
{
  const GEnumValue *found = g_enum_get_value(get_class(type), value);

  return found ? found->value_nick : NULL;
}

bool
sp_enum_parse(GType type, const char *id, int *value)
{
  const GEnumValue *found = g_enum_get_value_by_nick(get_class(type), id);

  if (found)
    *value = found->value;
  return found != NULL;
}
