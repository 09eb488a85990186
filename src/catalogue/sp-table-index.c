/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-table-index.h"

#include <gio/gio.h>
#include <string.h>

#define LINE_START "\n{\"id\":\""

typedef struct {
  char *id;
  const char *line;
  gpointer record;
} Entry;

typedef struct {
  GArray *entries;
  /* From id to Entry. */
  GHashTable *by_id;
} Table;

static const char *const FILE_NAMES[] = {
    [SP_CATALOGUE_WEAPONS] = "weapons.json",
    [SP_CATALOGUE_ARMOR] = "armor.json",
    [SP_CATALOGUE_RINGS] = "rings.json",
    [SP_CATALOGUE_ARTIFACTS] = "artifacts.json",
    [SP_CATALOGUE_MATERIALS] = "materials.json",
    [SP_CATALOGUE_SKILLS] = "skills.json",
    [SP_CATALOGUE_ROLES] = "roles.json",
    [SP_CATALOGUE_MONSTERS] = "monsters.json",
    [SP_CATALOGUE_DAMAGE_TYPES] = "damage-types.json",
    [SP_CATALOGUE_HAZARDS] = "hazards.json",
    [SP_CATALOGUE_RACE_DEFENCES] = "race-defences.json",
    [SP_CATALOGUE_SPECIAL_ATTACKS] = "special-attacks.json",
    [SP_CATALOGUE_SPECIAL_EFFECTS] = "special-effects.json",
    [SP_CATALOGUE_QUESTS] = "quests.json",
    [SP_CATALOGUE_MILESTONES] = "milestones.json",
    [SP_CATALOGUE_ACCESSORIES] = "accessories.json",
    [SP_CATALOGUE_BREATHS] = "breaths.json",
    [SP_CATALOGUE_COATINGS] = "coatings.json",
    [SP_CATALOGUE_GEMS] = "gems.json",
    [SP_CATALOGUE_HILTS] = "hilts.json",
    [SP_CATALOGUE_ITEM_PROPERTIES] = "item-properties.json",
    [SP_CATALOGUE_LOOKS] = "looks.json",
    [SP_CATALOGUE_PROPERTIES] = "properties.json",
    [SP_CATALOGUE_RANGED] = "ranged.json",
    [SP_CATALOGUE_SPELLS] = "spells.json",
    [SP_CATALOGUE_PERKS] = "perks.json",
};

G_STATIC_ASSERT(G_N_ELEMENTS(FILE_NAMES) == SP_N_CATALOGUE_TABLES);

static Table *
index_file(const char *name)
{
  Table *table = g_new(Table, 1);
  const char *line = sp_data_get_file(name);

  table->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  table->by_id = g_hash_table_new(g_str_hash, g_str_equal);
  for (; (line = strchr(line, '\n')); line++) {
    if (strncmp(line, LINE_START, strlen(LINE_START)) != 0)
      continue;

    const char *id = line + strlen(LINE_START);
    const Entry entry = {.id = g_strndup(id, strchr(id, '"') - id), .line = line + 1};

    g_array_append_val(table->entries, entry);
  }
  for (guint i = 0; i < table->entries->len; i++) {
    Entry *entry = &g_array_index(table->entries, Entry, i);

    g_hash_table_insert(table->by_id, entry->id, entry);
  }
  return table;
}

static const Table *
get_table(SpCatalogueTable which)
{
  static Table *tables[G_N_ELEMENTS(FILE_NAMES)];

  if (g_once_init_enter(&tables[which]))
    g_once_init_leave(&tables[which], index_file(FILE_NAMES[which]));
  return tables[which];
}

static Entry *
get_entry(SpCatalogueTable table, guint index)
{
  GArray *entries = get_table(table)->entries;

  g_assert(index < entries->len);
  return &g_array_index(entries, Entry, index);
}

static void
check_read(JsonNode *node, const char *id, const char *key)
{
  JsonObjectIter iter;
  JsonNode *member;

  if (json_node_is_immutable(node))
    return;
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    json_object_iter_init(&iter, json_node_get_object(node));
    while (json_object_iter_next(&iter, &key, &member))
      check_read(member, id, key);
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++)
      check_read(json_array_get_element(json_node_get_array(node), i), id, key);
  } else {
    g_error("data: %s has the unknown key \"%s\"", id, key);
  }
}

const char *
sp_data_get_file(const char *name)
{
  g_autofree char *path = g_strconcat(RESOURCE_PREFIX "/data/", name, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  g_assert_no_error(error);
  /* An uncompressed resource points into the program itself. */
  return g_bytes_get_data(bytes, NULL);
}

JsonNode *
sp_data_parse(const char *text, gssize length)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) error = NULL;

  json_parser_load_from_data(parser, text, length, &error);
  g_assert_no_error(error);
  return json_parser_steal_root(parser);
}

/* A node's seal serves as the mark. */
JsonNode *
sp_data_mark_read(JsonNode *value)
{
  if (value)
    json_node_seal(value);
  return value;
}

void
sp_data_check_read(JsonNode *root, const char *id)
{
  check_read(root, id, "");
}

guint
sp_catalogue_count(SpCatalogueTable table)
{
  return get_table(table)->entries->len;
}

const char *
sp_catalogue_id(SpCatalogueTable table, guint index)
{
  return get_entry(table, index)->id;
}

int
sp_table_find(SpCatalogueTable table, const char *id)
{
  g_return_val_if_fail(id != NULL, -1);

  const Entry *entry = g_hash_table_lookup(get_table(table)->by_id, id);

  return entry ? (int)(entry - get_entry(table, 0)) : -1;
}

int
sp_table_require(SpCatalogueTable table, const char *id)
{
  const int index = sp_table_find(table, id);

  if (index < 0)
    g_error("data: %s has no \"%s\"", FILE_NAMES[table], id);
  return index;
}

gconstpointer
sp_table_get(SpCatalogueTable table, int index, SpRecordFunc make)
{
  if (index < 0)
    return NULL;

  Entry *entry = get_entry(table, index);

  if (g_once_init_enter(&entry->record)) {
    g_autoptr(JsonNode) node = sp_table_parse(table, index);
    gpointer record = make(json_node_get_object(node));

    sp_data_check_read(node, entry->id);
    g_once_init_leave(&entry->record, record);
  }
  return entry->record;
}

JsonNode *
sp_table_parse(SpCatalogueTable table, int index)
{
  const char *line = get_entry(table, index)->line;
  const char *end = strchr(line, '\n');

  return sp_data_parse(line, end - line - (end[-1] == ','));
}
