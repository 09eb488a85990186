/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-json-writer.h"
#include "build/sp-layout.h"
#include "build/sp-lookup.h"
#include "support/sp-test-builds.h"

/* Holds the published JSON Schema to the tables of keys and slots. A failure prints the JSON that
 * the schema needs. */

static JsonObject *schema;

static JsonObject *
follow(JsonObject *entry)
{
  const char *reference = json_object_get_string_member_with_default(entry, "$ref", NULL);

  if (!reference)
    return entry;
  return json_object_get_object_member(json_object_get_object_member(schema, "$defs"),
                                       strrchr(reference, '/') + 1);
}

static void
write_choices(SpJsonWriter *json, const SpKey *key)
{
  sp_json_begin_array(json, "enum");
  for (int value = MAX(key->min, 0); value <= key->max; value++) {
    if (sp_enum_id(key->get_type(), value))
      sp_json_write_string(json, NULL, sp_enum_id(key->get_type(), value));
  }
  sp_json_end_array(json);
  if (key->fallback >= 0 && key->fallback <= key->max)
    sp_json_write_string(json, "default", sp_enum_id(key->get_type(), key->fallback));
}

static void
write_plain_key(SpJsonWriter *json, const SpKey *key)
{
  if (key->kind == SP_KEY_BOOL) {
    sp_json_write_string(json, "type", "boolean");
    sp_json_write_bool(json, "default", key->fallback);
  } else if (key->kind == SP_KEY_ENUM) {
    write_choices(json, key);
  } else if (key->kind == SP_KEY_RECORD) {
    sp_json_write_string(json, "$ref", "#/$defs/id");
    if (key->fallback_id)
      sp_json_write_string(json, "default", key->fallback_id);
  } else if (key->kind == SP_KEY_SET) {
    sp_json_write_string(json, "$ref", "#/$defs/ids");
  } else if (key->kind != SP_KEY_STRENGTH) {
    sp_json_write_string(json, "type", "integer");
    sp_json_write_int(json, "minimum", key->min);
    sp_json_write_int(json, "maximum", key->max);
    if (key->kind == SP_KEY_INT)
      sp_json_write_int(json, "default", key->fallback);
  }
}

/* The least that the schema must say of @member. */
static char *
describe(const SpMember *member)
{
  g_autoptr(SpJsonWriter) json = sp_json_writer_new(SP_JSON_COMPACT);

  sp_json_begin_object(json, NULL);
  if (member->n_members > 0)
    sp_json_write_string(json, "type", "object");
  else if (sp_member_is_list(member))
    sp_json_write_int(json, "maxItems", __builtin_popcount(member->slots));
  else if (!member->key || member->key->kind == SP_KEY_WEAPON)
    sp_json_write_string(json, "$ref", "#/$defs/item");
  else if (member->key->kind == SP_KEY_STASH)
    sp_json_write_int(json, "maxItems", SP_STASH_MAX);
  else if (member->key->kind == SP_KEY_CARRIED)
    sp_json_write_int(json, "maxItems", SP_CARRIED_MAX);
  else if (sp_key_is_plain(member->key))
    write_plain_key(json, member->key);
  sp_json_end_object(json);
  return sp_json_writer_finish(json);
}

static bool
says_all(JsonObject *entry, const char *text)
{
  g_autoptr(JsonNode) wanted = json_from_string(text, NULL);
  JsonObjectIter iter;
  const char *name;
  JsonNode *value;

  json_object_iter_init(&iter, json_node_get_object(wanted));
  while (json_object_iter_next(&iter, &name, &value)) {
    JsonNode *said =
        json_object_get_member(json_object_has_member(entry, name) ? entry : follow(entry), name);

    if (!said || !json_node_equal(said, value))
      return false;
  }
  return true;
}

static void
check_object(const SpMember *layout, JsonObject *object)
{
  JsonObject *entries = json_object_get_object_member(object, "properties");

  for (guint i = 0; i < layout->n_members; i++) {
    const SpMember *member = layout->members[i];
    JsonNode *entry = json_object_get_member(entries, member->name);
    g_autofree char *wanted = describe(member);

    if (!entry || !says_all(json_node_get_object(entry), wanted))
      g_test_fail_printf("the schema's \"%s\" must say %s", member->path, g_strchomp(wanted));
    else if (member->n_members > 0)
      check_object(member, json_node_get_object(entry));
  }
  if (json_object_get_size(entries) > layout->n_members)
    g_test_fail_printf("the schema's \"%s\" has a key that the table lacks", layout->path);
}

static void
test_schema_follows_the_tables(void)
{
  g_autofree char *text = sp_test_read("../resources/saberplan-build.schema.json");
  g_autoptr(JsonNode) root = json_from_string(text, NULL);

  schema = json_node_get_object(root);
  check_object(sp_layout_of_file(), schema);
  check_object(sp_layout_of_item(), json_object_get_object_member(
                                        json_object_get_object_member(schema, "$defs"), "item"));
}

/* Keys find a record's id and name at the start of its struct. */
static void
check_records(SpCatalogueTable table)
{
  for (guint i = 0; i < sp_catalogue_count(table); i++) {
    gconstpointer record = sp_catalogue_record(table, (int)i);

    g_assert_cmpstr(sp_lookup_id_of(record), ==, sp_catalogue_id(table, i));
    g_assert_true(sp_lookup_index(table, sp_lookup_name_of(record), NULL) >= 0);
  }
}

/* A row whose kind does not fit its member would read and write the wrong bytes. */
static void
check_rows(const SpKey *keys)
{
  static const gsize sizes[] = {
      [SP_KEY_INT] = sizeof(int),     [SP_KEY_STRENGTH] = sizeof(int),
      [SP_KEY_BOOL] = sizeof(bool),   [SP_KEY_OPTIONAL_INT] = sizeof(SpOverride),
      [SP_KEY_ENUM] = sizeof(int),    [SP_KEY_RECORD] = sizeof(gpointer),
      [SP_KEY_SET] = sizeof(SpIdSet),
  };

  SP_FOR_KEYS (key, keys) {
    g_autofree char *path = g_strconcat(key->section, *key->section ? "." : "", key->name, NULL);

    g_assert_true(sp_key_find(path) == key);
    if (sp_key_is_plain(key)) {
      g_assert_cmpuint(key->size, ==, sizes[key->kind]);
      g_assert_nonnull(key->label);
    }
    if (key->kind == SP_KEY_SET || key->kind == SP_KEY_RECORD)
      check_records(key->table);
    if (key->kind == SP_KEY_SET)
      g_assert_cmpuint(sp_catalogue_count(key->table), <=, SP_ID_SET_MAX);
  }
}

static void
test_rows_fit_their_members(void)
{
  check_rows(sp_build_keys);
  check_rows(sp_item_keys);
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    g_assert_nonnull(sp_slot_table[slot].key);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/schema/follows-the-tables", test_schema_follows_the_tables);
  g_test_add_func("/schema/rows-fit-their-members", test_rows_fit_their_members);
  return g_test_run();
}
