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

typedef bool (*MatchFunc)(SpCatalogueTable table, guint index, const char *squeezed);

static bool
spells(const char *text, const char *squeezed)
{
  g_autofree char *candidate = sp_spelling_squeeze(text);

  return g_str_equal(candidate, squeezed);
}

static bool
spells_any(const char *name, const char *const *aliases, const char *squeezed)
{
  for (; aliases && *aliases; aliases++) {
    if (spells(*aliases, squeezed))
      return true;
  }
  return spells(name, squeezed);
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

static bool
match_name(SpCatalogueTable table, guint index, const char *squeezed)
{
  const SpItemType *item;

  if (table == SP_CATALOGUE_MONSTERS)
    return spells(sp_catalogue_monster(index)->name, squeezed);
  if (table == SP_CATALOGUE_MATERIALS) {
    const SpMaterial *material = sp_catalogue_material(index);

    return spells_any(material->name, material->aliases, squeezed);
  }
  if (table == SP_CATALOGUE_SKILLS) {
    const SpSkillInfo *skill = sp_catalogue_skill((SpSkill)index);

    return spells_any(skill->name, skill->aliases, squeezed);
  }
  item = sp_catalogue_item(table, index);
  return spells_any(item->name, item->aliases, squeezed);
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
refuse(Tables tables, const char *text, const char *id, const char *noun, GError **error)
{
  g_auto(SpNearest) nearest = sp_nearest_start(id);
  g_autofree char *quoted = sp_text_quote(text);

  for (SpCatalogueTable table = tables.first; table <= tables.last; table++) {
    for (guint i = 0, count = sp_catalogue_count(table); i < count; i++)
      sp_nearest_offer(&nearest, sp_catalogue_id(table, i));
  }
  /* Translators: the first %s is "item", "artifact", "material", "monster" or "skill". */
  g_set_error(error, SP_ERROR, SP_ERROR_INVALID, _("unknown %s %s; the nearest is \"%s\""), noun,
              quoted, nearest.best);
}

/* The exact id that @text stands for. Ids are tried before names, which need their records parsed.
 */
static const char *
resolve(Tables tables, const char *text, const char *noun, GError **error)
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
    refuse(tables, text, bare, noun, error);
  return found;
}

static const char *
resolve_in(SpCatalogueTable table, const char *text, const char *noun, GError **error)
{
  return resolve((Tables){table, table}, text, noun, error);
}

static gconstpointer
find_exact(SpCatalogueTable table, const char *id)
{
  if (table == SP_CATALOGUE_MONSTERS)
    return sp_catalogue_find_monster(id);
  return sp_catalogue_find_material(id);
}

const SpItemType *
sp_lookup_item(const char *text, GError **error)
{
  const SpItemType *found = sp_catalogue_find_item(text);
  const char *id;

  if (found)
    return found;
  id = resolve((Tables){SP_CATALOGUE_WEAPONS, SP_CATALOGUE_ARTIFACTS}, text, _("item"), error);
  if (!id)
    return NULL;
  found = sp_catalogue_find_item(id);
  return found ? found : sp_catalogue_find_artifact(id);
}

const SpItemType *
sp_lookup_artifact(const char *text, GError **error)
{
  const char *id = sp_catalogue_find_artifact(text)
                       ? text
                       : resolve_in(SP_CATALOGUE_ARTIFACTS, text, _("artifact"), error);

  return id ? sp_catalogue_find_artifact(id) : NULL;
}

gconstpointer
sp_lookup_record(SpCatalogueTable table, const char *text, GError **error)
{
  const bool is_monster = table == SP_CATALOGUE_MONSTERS;
  const char *id = find_exact(table, text)
                       ? text
                       : resolve_in(table, text, is_monster ? _("monster") : _("material"), error);

  return id ? find_exact(table, id) : NULL;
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

SpSkill
sp_lookup_skill(const char *text, GError **error)
{
  const char *id = sp_catalogue_find_skill(text) != SP_SKILL_NONE
                       ? text
                       : resolve_in(SP_CATALOGUE_SKILLS, text, _("skill"), error);

  return id ? sp_catalogue_find_skill(id) : SP_SKILL_NONE;
}
