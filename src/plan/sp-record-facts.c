/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-record-facts.h"

#include "catalogue/sp-names.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

static char *
describe_property(const SpPropertyInfo *property)
{
  if (property->eaten == SP_EATEN_TEMPORARY)
    return g_strdup(_("From most corpses it wears off"));
  return property->combat ? NULL : g_strdup(_("Changes no figure"));
}

static char *
describe_breath(const SpBreath *breath)
{
  SpPropertySet properties = {0};

  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++)
    if (breath->properties_at[property] > 0)
      sp_properties_add(&properties, property);
  return sp_properties_describe(properties);
}

static char *
describe_spell(const SpSpell *spell, const SpBuild *build, SpRuleSet rules)
{
  SpCast cast = sp_review_cast(build, rules, spell, NULL);

  return g_strdup_printf(_("Level %d · %s · fails %.0f%% · %d energy"), spell->level,
                         sp_catalogue_skill(spell->school)->name, 100 * cast.failure, cast.energy);
}

static char *
describe_addon(const SpAddon *addon)
{
  g_autofree char *properties = sp_properties_describe(addon->properties);

  if (addon->color)
    return g_strdup_printf(_("%s blade"), addon->color);
  return *properties ? g_steal_pointer(&properties) : NULL;
}

char *
sp_record_facts(SpCatalogueTable table, int index, const SpBuild *build, SpRuleSet rules)
{
  gconstpointer record = sp_catalogue_record(table, index);

  g_return_val_if_fail(record && build, NULL);

  if (table == SP_CATALOGUE_PROPERTIES)
    return describe_property(record);
  if (table == SP_CATALOGUE_BREATHS)
    return describe_breath(record);
  if (table == SP_CATALOGUE_SPELLS)
    return describe_spell(record, build, rules);
  if (table == SP_CATALOGUE_ITEM_PROPERTIES || table == SP_CATALOGUE_GEMS)
    return describe_addon(record);
  return NULL;
}
