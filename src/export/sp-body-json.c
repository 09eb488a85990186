/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-body-json.h"

#include "catalogue/sp-enum-types.h"

#include <stdlib.h>

typedef double (*CastFunc)(const SpCast *cast);

static double
get_failure(const SpCast *cast)
{
  return cast->failure;
}

static double
get_energy(const SpCast *cast)
{
  return cast->energy;
}

static double
get_recency(const SpCast *cast)
{
  return cast->recency;
}

static int
compare_ids(const void *a, const void *b)
{
  return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}

static void
write_properties(SpJsonWriter *writer, SpPropertySet properties)
{
  const char *ids[SP_N_PROPERTIES + 1] = {NULL};
  gsize count = 0;

  SP_FOR_PROPERTIES (property, properties)
    ids[count++] = sp_enum_id(SP_TYPE_PROPERTY, (int)property);
  qsort((void *)ids, count, sizeof *ids, compare_ids);
  sp_json_write_strings(writer, "properties", ids);
}

static void
write_by_spell(SpJsonWriter *writer, const char *key, const SpBody *body, CastFunc get)
{
  sp_json_begin_object(writer, key);
  SP_FOR_IDS (spell, body->spells)
    sp_json_write_number(writer, sp_catalogue_id(SP_CATALOGUE_SPELLS, spell),
                         get(&body->casts[spell]));
  sp_json_end_object(writer);
}

void
sp_report_write_hero(SpJsonWriter *writer, const SpBody *body)
{
  g_return_if_fail(writer != NULL && body != NULL);

  sp_json_begin_object(writer, "hero");
  write_properties(writer, sp_properties_for_combat(body->properties));
  for (int figure = 0; figure < SP_N_BODY_FIGURES; figure++)
    sp_json_write_number(writer, sp_enum_id(SP_TYPE_BODY_FIGURE, figure), body->values[figure]);
  sp_json_write_string(writer, "encumbrance",
                       sp_enum_id(SP_TYPE_ENCUMBRANCE, (int)body->load.encumbrance));
  write_by_spell(writer, "spell_failure", body, get_failure);
  write_by_spell(writer, "spell_energy", body, get_energy);
  write_by_spell(writer, "spell_recency", body, get_recency);
  sp_json_end_object(writer);
}
