/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-lookup.h"

#include "base/sp-error.h"
#include "base/sp-spelling.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* A run of neighbouring tables. */
typedef struct {
  SpCatalogueTable first;
  SpCatalogueTable last;
} Tables;

static const char *const NOUNS[SP_N_CATALOGUE_TABLES] = {
    [SP_CATALOGUE_WEAPONS] = N_("item"),
    [SP_CATALOGUE_RANGED] = N_("missile"),
    [SP_CATALOGUE_ARTIFACTS] = N_("artifact"),
    [SP_CATALOGUE_ITEM_PROPERTIES] = N_("item property"),
    [SP_CATALOGUE_COATINGS] = N_("coating"),
    [SP_CATALOGUE_GEMS] = N_("gem"),
    [SP_CATALOGUE_HILTS] = N_("hilt"),
    [SP_CATALOGUE_LOOKS] = N_("look"),
    [SP_CATALOGUE_PROPERTIES] = N_("property"),
    [SP_CATALOGUE_BREATHS] = N_("breath"),
    [SP_CATALOGUE_SPELLS] = N_("spell"),
    [SP_CATALOGUE_MATERIALS] = N_("material"),
    [SP_CATALOGUE_SKILLS] = N_("skill"),
    [SP_CATALOGUE_MONSTERS] = N_("monster"),
};

typedef bool (*MatchFunc)(SpCatalogueTable table, guint index, const char *squeezed);

static bool
spells_any(const char *name, const char *const *aliases, const char *squeezed)
{
  for (; aliases && *aliases; aliases++) {
    if (sp_spelling_matches(*aliases, squeezed))
      return true;
  }
  return sp_spelling_matches(name, squeezed);
}

static bool
match_id(SpCatalogueTable table, guint index, const char *squeezed)
{
  for (const char *id = sp_catalogue_id(table, index); *id; id++) {
    if (*id != '-' && *id != *squeezed++)
      return false;
  }
  return *squeezed == '\0';
}

static const char *const *
get_aliases(SpCatalogueTable table, guint index)
{
  if (table <= SP_CATALOGUE_ARTIFACTS)
    return sp_catalogue_item(table, index)->aliases;
  if (table == SP_CATALOGUE_MATERIALS)
    return sp_catalogue_material(index)->aliases;
  if (table == SP_CATALOGUE_SKILLS)
    return sp_catalogue_skill((SpSkill)index)->aliases;
  if (table == SP_CATALOGUE_ITEM_PROPERTIES)
    return ((const SpAddon *)sp_catalogue_record(table, (int)index))->words;
  return NULL;
}

static bool
match_name(SpCatalogueTable table, guint index, const char *squeezed)
{
  return spells_any(sp_lookup_name_of(sp_catalogue_record(table, (int)index)),
                    get_aliases(table, index), squeezed);
}

static const char *
search(Tables tables, MatchFunc match, const char *text)
{
  g_autofree char *squeezed = sp_spelling_squeeze(text);

  for (SpCatalogueTable table = tables.first; table <= tables.last; table++) {
    for (guint i = 0, count = sp_catalogue_count(table); i < count; i++) {
      if (match(table, i, squeezed))
        return sp_catalogue_id(table, i);
    }
  }
  return NULL;
}

static const char *
skip_articles(const char *id)
{
  static const char *const articles[] = {"the-", "an-", "a-", "pair-of-", "set-of-"};

  for (gsize i = 0; i < G_N_ELEMENTS(articles); i++) {
    if (g_str_has_prefix(id, articles[i]))
      id += strlen(articles[i]);
  }
  return id;
}

static void
refuse(Tables tables, const char *text, const char *id, GError **error)
{
  g_auto(SpNearest) nearest = sp_nearest_start(id);
  g_autofree char *quoted = sp_text_quote(text);

  for (SpCatalogueTable table = tables.first; table <= tables.last; table++) {
    for (guint i = 0, count = sp_catalogue_count(table); i < count; i++)
      sp_nearest_offer(&nearest, sp_catalogue_id(table, i));
  }
  /* Translators: the first %s is a noun such as "item" or "monster". */
  g_set_error(error, SP_ERROR, SP_ERROR_INVALID, _("unknown %s %s; the nearest is \"%s\""),
              _(NOUNS[tables.first]), quoted, nearest.best);
}

/* The exact id that @text stands for. Ids are tried before names, which need their records parsed.
 */
static const char *
resolve(Tables tables, const char *text, GError **error)
{
  g_autofree char *id = sp_spelling_to_id(text);
  const char *bare = skip_articles(id);
  const char *found = search(tables, match_id, id);

  if (!found)
    found = search(tables, match_id, bare);
  if (!found)
    found = search(tables, match_name, id);
  if (!found && bare != id)
    found = search(tables, match_name, bare);
  if (!found)
    refuse(tables, text, bare, error);
  return found;
}

const SpItemType *
sp_lookup_item(const char *text, GError **error)
{
  const SpItemType *found = sp_catalogue_find_item(text);
  const char *id;

  if (found)
    return found;
  id = resolve((Tables){SP_CATALOGUE_WEAPONS, SP_CATALOGUE_ARTIFACTS}, text, error);
  if (!id)
    return NULL;
  found = sp_catalogue_find_item(id);
  return found ? found : sp_catalogue_find_artifact(id);
}

int
sp_lookup_index(SpCatalogueTable table, const char *text, GError **error)
{
  const int index = sp_table_find(table, text);
  const char *id = index < 0 ? resolve((Tables){table, table}, text, error) : NULL;

  return id ? sp_table_find(table, id) : index;
}

gconstpointer
sp_lookup_record(SpCatalogueTable table, const char *text, GError **error)
{
  return sp_catalogue_record(table, sp_lookup_index(table, text, error));
}

const char *
sp_lookup_id_of(gconstpointer record)
{
  return G_STRUCT_MEMBER(const char *, record, offsetof(SpMaterial, id));
}

const char *
sp_lookup_name_of(gconstpointer record)
{
  return G_STRUCT_MEMBER(const char *, record, offsetof(SpMaterial, name));
}
