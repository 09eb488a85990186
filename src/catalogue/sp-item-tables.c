/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-item-tables.h"

static gpointer
weapon_new(JsonObject *record)
{
  return sp_item_type_new(record, SP_ITEM_CLASS_WEAPON);
}

static gpointer
armor_new(JsonObject *record)
{
  return sp_item_type_new(record, SP_ITEM_CLASS_ARMOR);
}

static gpointer
ring_new(JsonObject *record)
{
  return sp_item_type_new(record, SP_ITEM_CLASS_RING);
}

static gpointer
ranged_new(JsonObject *record)
{
  return sp_item_type_new(record, SP_ITEM_CLASS_RANGED);
}

static gpointer
accessory_new(JsonObject *record)
{
  return sp_item_type_new(record, SP_ITEM_CLASS_ACCESSORY);
}

static gpointer
artifact_new(JsonObject *record)
{
  const char *id = NULL;

  sp_record_string(record, "item", &id);
  if (!id) {
    SpItemType *own_base = sp_item_type_new(record, SP_ITEM_CLASS_OTHER);

    own_base->is_artifact = true;
    return own_base;
  }

  const SpItemType *usual = sp_catalogue_find_item(id);

  return sp_item_type_new_artifact(record, usual, usual);
}

SpRecordFunc
sp_item_maker(SpCatalogueTable table)
{
  static const SpRecordFunc makers[SP_N_CATALOGUE_TABLES] = {
      [SP_CATALOGUE_WEAPONS] = weapon_new,
      [SP_CATALOGUE_ARMOR] = armor_new,
      [SP_CATALOGUE_RINGS] = ring_new,
      [SP_CATALOGUE_ARTIFACTS] = artifact_new,
      [SP_CATALOGUE_ACCESSORIES] = accessory_new,
      [SP_CATALOGUE_RANGED] = ranged_new,
  };

  return makers[table];
}

static const SpItemType *
find_item(SpCatalogueTable table, const char *id)
{
  return sp_table_get(table, sp_table_find(table, id), sp_item_maker(table));
}

const SpItemType *
sp_catalogue_find_item(const char *id)
{
  const SpItemType *type = NULL;

  for (SpCatalogueTable table = SP_CATALOGUE_WEAPONS; !type && table < SP_CATALOGUE_ARTIFACTS;
       table++)
    type = find_item(table, id);
  return type;
}

const SpItemType *
sp_catalogue_find_artifact(const char *id)
{
  return find_item(SP_CATALOGUE_ARTIFACTS, id);
}

const SpItemType *
sp_catalogue_rebase_artifact(const SpItemType *artifact, const SpItemType *base)
{
  static GMutex mutex;
  static GHashTable *rebased;
  const SpItemType *usual = sp_catalogue_find_artifact(artifact->id);

  if (base == usual->base)
    return usual;
  if (base->is_artifact || !(g_strv_contains(usual->other_items, base->id) ||
                             (usual->any_item && base->slot == usual->slot) ||
                             (usual->any_ring && base->item_class == SP_ITEM_CLASS_RING)))
    return NULL;

  g_autofree char *key = g_strconcat(usual->id, " ", base->id, NULL);

  g_mutex_lock(&mutex);
  if (!rebased)
    rebased = g_hash_table_new(g_str_hash, g_str_equal);

  SpItemType *type = g_hash_table_lookup(rebased, key);

  if (!type) {
    g_autoptr(JsonNode) node =
        sp_table_parse(SP_CATALOGUE_ARTIFACTS, sp_table_find(SP_CATALOGUE_ARTIFACTS, usual->id));

    type = sp_item_type_new_artifact(json_node_get_object(node), base, usual->base);
    g_hash_table_insert(rebased, g_steal_pointer(&key), type);
  }
  g_mutex_unlock(&mutex);
  return type;
}
