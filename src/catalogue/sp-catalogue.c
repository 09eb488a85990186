/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-catalogue.h"

#include <string.h>

/* Each record is one line that starts with its id. Parsing all of them would take longer than a
 * whole run of the command line, so a table is only indexed, and a line parsed on first use. */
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
    [SP_CATALOGUE_WEAPONS] = "weapons.json",     [SP_CATALOGUE_ARMOR] = "armor.json",
    [SP_CATALOGUE_RINGS] = "rings.json",         [SP_CATALOGUE_ARTIFACTS] = "artifacts.json",
    [SP_CATALOGUE_MATERIALS] = "materials.json", [SP_CATALOGUE_SKILLS] = "skills.json",
    [SP_CATALOGUE_ROLES] = "roles.json",         [SP_CATALOGUE_MONSTERS] = "monsters.json",
};

static Table *
index_file(const char *name)
{
  Table *table = g_new(Table, 1);
  const char *line = sp_record_get_file(name);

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

static Entry *
find_entry(SpCatalogueTable table, const char *id)
{
  return g_hash_table_lookup(get_table(table)->by_id, id);
}

static JsonNode *
parse_entry(const Entry *entry)
{
  const char *end = strchr(entry->line, '\n');

  return sp_record_parse(entry->line, end - entry->line - (end[-1] == ','));
}

static SpSkillInfo *
skill_new(JsonObject *record)
{
  SpSkillInfo *self = g_new0(SpSkillInfo, 1);

  self->aliases = SP_NO_STRINGS;
  self->group = sp_record_enum(record, "group", SP_TYPE_SKILL_GROUP, SP_SKILL_GROUP_OTHER);
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_strings(record, "aliases", &self->aliases);
  return self;
}

static gpointer
record_new(SpCatalogueTable table, const Entry *entry)
{
  g_autoptr(JsonNode) node = parse_entry(entry);
  JsonObject *record = json_node_get_object(node);

  switch (table) {
  case SP_CATALOGUE_WEAPONS:
    return sp_item_type_new(record, SP_ITEM_CLASS_WEAPON);
  case SP_CATALOGUE_ARMOR:
    return sp_item_type_new(record, SP_ITEM_CLASS_ARMOR);
  case SP_CATALOGUE_RINGS:
    return sp_item_type_new(record, SP_ITEM_CLASS_RING);
  case SP_CATALOGUE_ARTIFACTS:
    return sp_item_type_new_artifact(
        record, sp_catalogue_find_item(json_object_get_string_member(record, "item")));
  case SP_CATALOGUE_MATERIALS:
    return sp_material_new(record);
  case SP_CATALOGUE_SKILLS:
    return skill_new(record);
  case SP_CATALOGUE_ROLES:
    return sp_role_new(record);
  case SP_CATALOGUE_MONSTERS:
    return sp_monster_new(record);
  }
  g_assert_not_reached();
}

static gconstpointer
get_record(SpCatalogueTable table, Entry *entry)
{
  if (!entry)
    return NULL;
  if (g_once_init_enter(&entry->record))
    g_once_init_leave(&entry->record, record_new(table, entry));
  return entry->record;
}

static gconstpointer
record_at(SpCatalogueTable table, guint index)
{
  return get_record(table, get_entry(table, index));
}

static gconstpointer
find_record(SpCatalogueTable table, const char *id)
{
  return get_record(table, find_entry(table, id));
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

const SpItemType *
sp_catalogue_item(SpCatalogueTable table, guint index)
{
  g_return_val_if_fail(table <= SP_CATALOGUE_ARTIFACTS, NULL);

  return record_at(table, index);
}

const SpMaterial *
sp_catalogue_material(guint index)
{
  return record_at(SP_CATALOGUE_MATERIALS, index);
}

const SpSkillInfo *
sp_catalogue_skill(SpSkill skill)
{
  return record_at(SP_CATALOGUE_SKILLS, skill);
}

const SpRole *
sp_catalogue_role(guint index)
{
  return record_at(SP_CATALOGUE_ROLES, index);
}

const SpMonster *
sp_catalogue_monster(guint index)
{
  return record_at(SP_CATALOGUE_MONSTERS, index);
}

const SpItemType *
sp_catalogue_find_item(const char *id)
{
  const SpItemType *type = NULL;

  for (SpCatalogueTable table = SP_CATALOGUE_WEAPONS; !type && table <= SP_CATALOGUE_RINGS; table++)
    type = find_record(table, id);
  return type;
}

const SpItemType *
sp_catalogue_find_artifact(const char *id)
{
  return find_record(SP_CATALOGUE_ARTIFACTS, id);
}

const SpMaterial *
sp_catalogue_find_material(const char *id)
{
  return find_record(SP_CATALOGUE_MATERIALS, id);
}

const SpMonster *
sp_catalogue_find_monster(const char *id)
{
  return find_record(SP_CATALOGUE_MONSTERS, id);
}

SpSkill
sp_catalogue_find_skill(const char *id)
{
  const Entry *entry = find_entry(SP_CATALOGUE_SKILLS, id);

  return entry ? (SpSkill)(entry - get_entry(SP_CATALOGUE_SKILLS, 0)) : SP_SKILL_NONE;
}

const SpItemType *
sp_catalogue_rebase_artifact(const SpItemType *artifact, const SpItemType *base)
{
  static GMutex mutex;
  static GHashTable *rebased;
  const SpItemType *usual = sp_catalogue_find_artifact(artifact->id);

  if (base == usual->base)
    return usual;
  if (base->is_artifact || base->slot != usual->slot ||
      !(usual->any_item || g_strv_contains(usual->other_items, base->id)))
    return NULL;

  g_autofree char *key = g_strconcat(usual->id, " ", base->id, NULL);

  g_mutex_lock(&mutex);
  if (!rebased)
    rebased = g_hash_table_new(g_str_hash, g_str_equal);

  SpItemType *type = g_hash_table_lookup(rebased, key);

  if (!type) {
    g_autoptr(JsonNode) node = parse_entry(find_entry(SP_CATALOGUE_ARTIFACTS, usual->id));

    type = sp_item_type_new_artifact(json_node_get_object(node), base);
    g_hash_table_insert(rebased, g_steal_pointer(&key), type);
  }
  g_mutex_unlock(&mutex);
  return type;
}

const SpRole *
sp_catalogue_find_role(const char *role, const char *race, SpGender gender, SpAlignment alignment)
{
  g_autofree char *prefix = g_strconcat(role, "-", race, NULL);

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    if (!g_str_has_prefix(sp_catalogue_id(SP_CATALOGUE_ROLES, i), prefix))
      continue;

    const SpRole *record = sp_catalogue_role(i);

    if (g_str_equal(record->role, role) && g_str_equal(record->race, race) &&
        SP_HAS(record->genders, gender) &&
        (alignment == SP_ALIGNMENT_NONE || sp_role_allows_alignment(record, alignment)))
      return record;
  }
  return NULL;
}
