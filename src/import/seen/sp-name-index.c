/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-name-index.h"

#include <string.h>

typedef struct {
  GHashTable *items;
  GHashTable *materials;
  /* To the skill plus one, since the first is zero. */
  GHashTable *skills;
  /* The same, to a spell's place in its table, and from a whole sentence to a property. */
  GHashTable *spells;
  GHashTable *properties;
} NameIndex;

static char *
make_key(const char *name)
{
  char *key = g_malloc(strlen(name) + 1);
  char *end = key;

  for (const char *at = name; *at; at++) {
    if (*at == '-')
      *end++ = ' ';
    else if (*at != '\'')
      *end++ = g_ascii_tolower(*at);
  }
  *end = '\0';
  return key;
}

static void
add_names(GHashTable *table, const char *name, const char *const *aliases, gconstpointer record)
{
  if (name)
    g_hash_table_insert(table, make_key(name), (gpointer)record);
  for (; aliases && *aliases; aliases++)
    g_hash_table_insert(table, make_key(*aliases), (gpointer)record);
}

static void
add_items(GHashTable *items, SpCatalogueTable table)
{
  for (guint i = 0; i < sp_catalogue_count(table); i++) {
    const SpItemType *type = sp_catalogue_item(table, i);
    const char *name = sp_item_type_bare_name(type);

    /* An artifact's record has its base item's aliases, which do not name it. */
    add_names(items, name, type->is_artifact ? NULL : type->aliases, type);
  }
}

static gpointer
build_index(G_GNUC_UNUSED gpointer data)
{
  static NameIndex index;

  index.items = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  add_items(index.items, SP_CATALOGUE_ARTIFACTS);
  add_items(index.items, SP_CATALOGUE_WEAPONS);
  add_items(index.items, SP_CATALOGUE_ARMOR);
  add_items(index.items, SP_CATALOGUE_RINGS);
  add_items(index.items, SP_CATALOGUE_RANGED);
  add_items(index.items, SP_CATALOGUE_ACCESSORIES);

  index.materials = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MATERIALS); i++) {
    const SpMaterial *material = sp_catalogue_material(i);

    add_names(index.materials, material->name, material->aliases, material);
  }

  index.skills = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    const SpSkillInfo *info = sp_catalogue_skill(skill);

    add_names(index.skills, info->name, info->aliases, GINT_TO_POINTER(skill + 1));
  }

  index.spells = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < (int)sp_catalogue_count(SP_CATALOGUE_SPELLS); i++) {
    const SpSpell *spell = sp_catalogue_record(SP_CATALOGUE_SPELLS, i);

    add_names(index.spells, spell->name, NULL, GINT_TO_POINTER(i + 1));
  }

  index.properties = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < SP_N_PROPERTIES; i++) {
    const SpPropertyInfo *info = sp_catalogue_record(SP_CATALOGUE_PROPERTIES, i);

    add_names(index.properties, NULL, info->final, GINT_TO_POINTER(i + 1));
    add_names(index.properties, NULL, info->current, GINT_TO_POINTER(i + 1));
  }
  return &index;
}

static const NameIndex *
get_index(void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once(&once, build_index, NULL);
}

static gconstpointer
look_up(GHashTable *table, const char *name)
{
  g_autofree char *key = make_key(name);

  return g_hash_table_lookup(table, key);
}

const SpItemType *
sp_name_index_find_item(const char *name)
{
  return look_up(get_index()->items, name);
}

int
sp_name_index_complete_item(const char *start, const SpItemType **type)
{
  g_autofree char *key = make_key(start);
  GHashTableIter iter;
  gpointer name;
  gpointer found;
  int count = 0;

  *type = NULL;
  g_hash_table_iter_init(&iter, get_index()->items);
  while (g_hash_table_iter_next(&iter, &name, &found)) {
    if (g_str_has_prefix(name, key) && found != *type) {
      *type = found;
      count++;
    }
  }
  return count;
}

const SpMaterial *
sp_name_index_find_material(const char *name)
{
  return look_up(get_index()->materials, name);
}

SpSkill
sp_name_index_find_skill(const char *name)
{
  return GPOINTER_TO_INT(look_up(get_index()->skills, name)) - 1;
}

int
sp_name_index_find_spell(const char *name)
{
  return GPOINTER_TO_INT(look_up(get_index()->spells, name)) - 1;
}

int
sp_name_index_find_property(const char *sentence)
{
  return GPOINTER_TO_INT(look_up(get_index()->properties, sentence)) - 1;
}
