/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-reader.h"

#include "base/sp-error.h"
#include "base/sp-json-reader.h"
#include "base/sp-spelling.h"
#include "base/sp-text.h"
#include "base/sp-warnings.h"
#include "build/sp-build-section.h"
#include "build/sp-build-values.h"
#include "build/sp-item-fit.h"
#include "build/sp-lookup-role.h"
#include "build/sp-lookup.h"
#include "build/sp-unknown-keys.h"
#include "catalogue/sp-enum-types.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  SpBuildFile *file;
  SpUnknownKeys *unknown;
  GPtrArray *warnings;
  GError **error;
} Reader;

static bool
refuse_key(const SpSection *section, const char *key, const char *cause, GError **error)
{
  g_set_error_literal(error, SP_ERROR, SP_ERROR_INVALID, cause);
  return sp_section_blame(section, key, error);
}

static const SpItemType *
read_item_type(const SpSection *section, GError **error)
{
  const char *item_id = NULL;
  const char *artifact_id = NULL;
  const SpItemType *base = NULL;
  const SpItemType *artifact;
  const SpItemType *rebased;

  if (!sp_section_get_text(section, "item", &item_id, error) ||
      !sp_section_get_text(section, "artifact", &artifact_id, error))
    return NULL;
  if (!item_id && !artifact_id) {
    refuse_key(section, "item", _("missing; an item needs \"item\" or \"artifact\""), error);
    return NULL;
  }
  if (item_id && !(base = sp_lookup_item(item_id, error))) {
    sp_section_blame(section, "item", error);
    return NULL;
  }
  if (!artifact_id)
    return base;
  if (!(artifact = sp_lookup_record(SP_CATALOGUE_ARTIFACTS, artifact_id, error))) {
    sp_section_blame(section, "artifact", error);
    return NULL;
  }
  if (!base || base == artifact || base == artifact->base)
    return artifact;
  rebased = base->is_artifact ? NULL : sp_catalogue_rebase_artifact(artifact, base);
  if (!rebased) {
    g_set_error(error, SP_ERROR, SP_ERROR_INVALID, _("%s is never \"%s\"; it is \"%s\""),
                artifact->name, base->id, artifact->base->id);
    sp_section_blame(section, "item", error);
  }
  return rebased;
}

/* Reads the members of @section that are plain keys. */
static bool
read_plain_keys(const SpSection *section, void *owner, GError **error)
{
  for (guint i = 0; i < section->layout->n_members; i++) {
    const SpMember *member = section->layout->members[i];
    const SpKey *key = member->n_members == 0 ? member->key : NULL;
    JsonNode *node = key && sp_key_is_plain(key) ? sp_section_get(section, key->name) : NULL;

    if (node && !sp_value_read_key(node, key, owner, error))
      return sp_section_blame(section, key->name, error);
  }
  return true;
}

static bool
read_item(Reader *self, JsonNode *node, const char *path, SpItem *item)
{
  g_auto(SpSection) section = {path, sp_layout_of_item()};

  *item = sp_item_of(NULL);
  if (!sp_section_read(&section, node, self->warnings, self->error) ||
      !read_plain_keys(&section, item, self->error) ||
      !(item->type = read_item_type(&section, self->error)))
    return false;
  sp_unknown_keys_store(self->unknown, item->type->id, section.unknown);
  return true;
}

static bool
refuse_class(const char *path, const SpItemType *type, const char *wanted, GError **error)
{
  return sp_fail(error, SP_ERROR_INVALID, _("%s: \"%s\" is %s, not %s"), path, type->id,
                 sp_item_type_describe_class(type), wanted);
}

static bool
read_weapon(Reader *self, JsonNode *node, const char *path, SpItem *item)
{
  return read_item(self, node, path, item) &&
         (item->type->item_class == SP_ITEM_CLASS_WEAPON ||
          refuse_class(path, item->type, _("a melee weapon"), self->error));
}

static bool
read_slot(Reader *self, JsonNode *node, const char *path, SpSlot slot)
{
  SpItem *item = &self->file->build.gear[slot];

  return read_item(self, node, path, item) &&
         (sp_slot_takes(slot, item->type) ||
          refuse_class(path, item->type, sp_slot_describe_contents(slot), self->error));
}

static JsonArray *
get_list(JsonNode *node, const char *path, guint max, GError **error)
{
  JsonArray *array = sp_value_read_list(node, max, error);

  if (!array)
    g_prefix_error(error, "%s: ", path);
  return array;
}

/* A null leaves its slot empty. */
static bool
read_slot_list(Reader *self, JsonNode *node, const SpMember *member)
{
  JsonArray *array = get_list(node, member->path, __builtin_popcount(member->slots), self->error);
  guint i = 0;

  if (!array)
    return false;
  SP_FOR_SLOTS (slot, member->slots) {
    g_autofree char *path = g_strdup_printf("%s[%u]", member->path, i);

    if (i < json_array_get_length(array) && !json_array_get_null_element(array, i) &&
        !read_slot(self, json_array_get_element(array, i), path, slot))
      return false;
    i++;
  }
  return true;
}

/* Appends up to @max items of any class to @items. Nulls are skipped. */
static bool
read_item_list(Reader *self, JsonNode *node, const char *list_path, guint max, GArray *items)
{
  JsonArray *array = get_list(node, list_path, max, self->error);

  if (!array)
    return false;
  for (guint i = 0; i < json_array_get_length(array); i++) {
    g_autofree char *path = g_strdup_printf("%s[%u]", list_path, i);
    SpItem item;

    if (json_array_get_null_element(array, i))
      continue;
    if (!read_item(self, json_array_get_element(array, i), path, &item))
      return false;
    g_array_append_val(items, item);
  }
  return true;
}

static bool
read_carried(Reader *self, JsonNode *node, const char *path, SpCarried *carried)
{
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(SpItem));

  if (!read_item_list(self, node, path, SP_CARRIED_MAX, items))
    return false;
  for (carried->length = 0; carried->length < items->len; carried->length++)
    carried->items[carried->length] = g_array_index(items, SpItem, carried->length);
  return true;
}

/* Gender and alignment are read by now. */
static bool
read_role(const SpSection *section, SpCharacter *character, GError **error)
{
  const char *role = character->role->role;
  const char *race = character->role->race;

  if (!sp_section_get(section, "alignment"))
    character->alignment = SP_ALIGNMENT_NONE;
  return sp_section_get_text(section, "role", &role, error) &&
         sp_section_get_text(section, "race", &race, error) &&
         sp_lookup_role(character, role, race, error);
}

static bool
read_skill(Reader *self, const char *key, JsonNode *node, SpRank *ranks)
{
  const SpSkill skill = sp_lookup_index(SP_CATALOGUE_SKILLS, key, self->error);
  int rank;

  if (skill == SP_SKILL_NONE) {
    g_prefix_error(self->error, "skills: ");
    return false;
  }
  if (JSON_NODE_HOLDS_NULL(node))
    return true;
  if (!sp_value_read_enum(node, SP_TYPE_RANK, SP_ANY_VALUE, &rank, self->error)) {
    g_prefix_error(self->error, "skills.%s: ", sp_catalogue_skill(skill)->id);
    return false;
  }
  if (ranks[skill] != SP_RANK_UNSTATED)
    sp_warnings_add(self->warnings, _("the key \"skills.%s\" is repeated; the last value counts"),
                    sp_catalogue_skill(skill)->id);
  ranks[skill] = (SpRank)rank;
  return true;
}

static bool
read_skills(Reader *self, JsonNode *node)
{
  g_autoptr(GList) keys = NULL;

  if (!JSON_NODE_HOLDS_OBJECT(node)) {
    sp_value_refuse(node, _("an object in { }"), self->error);
    g_prefix_error(self->error, "skills: ");
    return false;
  }
  keys = json_object_get_members(json_node_get_object(node));
  for (const GList *key = keys; key; key = key->next) {
    if (!read_skill(self, key->data, json_object_get_member(json_node_get_object(node), key->data),
                    self->file->build.skills))
      return false;
  }
  return true;
}

static bool read_object(Reader *self, SpSection *section, JsonNode *node);

/* Reads a member that is no plain key. */
static bool
read_member(Reader *self, const SpSection *section, const SpMember *member)
{
  JsonNode *node = sp_section_get(section, member->name);

  if (member->key && member->key->kind == SP_KEY_ROLE)
    return read_role(section, &self->file->build.character, self->error);
  if (!node)
    return true;
  if (member->n_members > 0) {
    g_auto(SpSection) inner = {member->path, member};

    if (member->key)
      sp_key_set_int(member->key, self->file, true);
    return read_object(self, &inner, node);
  }
  if (sp_member_is_list(member))
    return read_slot_list(self, node, member);
  if (!member->key)
    return read_slot(self, node, member->path, sp_slots_next(member->slots, 0));
  if (member->key->kind == SP_KEY_SKILLS)
    return read_skills(self, node);
  if (member->key->kind == SP_KEY_WEAPON)
    return read_weapon(self, node, member->path, sp_key_place(member->key, self->file));
  if (member->key->kind == SP_KEY_CARRIED)
    return read_carried(self, node, member->path, &self->file->build.carried);
  if (member->key->kind == SP_KEY_STASH)
    return read_item_list(self, node, member->path, SP_STASH_MAX, self->file->stash);
  return true;
}

static bool
read_object(Reader *self, SpSection *section, JsonNode *node)
{
  if (!sp_section_read(section, node, self->warnings, self->error) ||
      !read_plain_keys(section, self->file, self->error))
    return false;
  sp_unknown_keys_store(self->unknown, section->path, section->unknown);
  for (guint i = 0; i < section->layout->n_members; i++) {
    if (!read_member(self, section, section->layout->members[i]))
      return false;
  }
  return true;
}

static bool
read_prose(const SpSection *top, const char *key, int max_length, char **prose, GError **error)
{
  const char *text = "";

  if (!sp_section_get_text(top, key, &text, error))
    return false;
  if (g_utf8_strlen(text, -1) > max_length)
    return sp_fail(error, SP_ERROR_TOO_LARGE, _("%s: it is longer than the limit of %d characters"),
                   key, max_length);
  g_free(*prose);
  *prose = g_strdup(text);
  return true;
}

static bool
check_version(const SpSection *top, GError **error)
{
  JsonNode *node = sp_section_get(top, "version");
  int version;

  if (!node)
    return refuse_key(top, "version", _("missing; add \"version\": 1"), error);
  if (!sp_value_read_int(node, 1, G_MAXINT, &version, NULL)) {
    sp_value_refuse(node, "1", error);
    return sp_section_blame(top, "version", error);
  }
  return version <= SP_BUILD_VERSION ||
         sp_fail(error, SP_ERROR_TOO_NEW,
                 _("version: version %d needs a newer Saberplan; this one reads up to version %d"),
                 version, SP_BUILD_VERSION);
}

/* It gives no warnings: the keys of another format or version are not misspelt. */
static bool
check_format(JsonNode *node, GError **error)
{
  g_auto(SpSection) top = {"", sp_layout_of_file()};
  g_autofree char *id = NULL;
  const char *format = NULL;

  if (!sp_section_read(&top, node, NULL, error) ||
      !sp_section_get_text(&top, "format", &format, error))
    return false;
  if (!format)
    return refuse_key(&top, "format", _("missing; a build has \"format\": \"saberplan-build\""),
                      error);
  id = sp_spelling_to_id(format);
  if (g_str_equal(id, SP_BUILD_FORMAT))
    return check_version(&top, error);
  sp_value_refuse(sp_section_get(&top, "format"), "\"" SP_BUILD_FORMAT "\"", error);
  return sp_section_blame(&top, "format", error);
}

SpBuildFile *
sp_build_read_node(JsonNode *node, GPtrArray *warnings, GError **error)
{
  g_autoptr(SpBuildFile) file = sp_build_file_new();
  g_auto(SpUnknownKeys) unknown = sp_unknown_keys_start(NULL);
  g_auto(SpSection) top = {"", sp_layout_of_file()};
  Reader reader = {file, &unknown, warnings, error};

  g_return_val_if_fail(node != NULL, NULL);

  if (!check_format(node, error) || !read_object(&reader, &top, node) ||
      !read_prose(&top, "name", SP_NAME_LENGTH_MAX, &file->name, error) ||
      !read_prose(&top, "notes", SP_NOTES_LENGTH_MAX, &file->notes, error))
    return NULL;
  file->unknown = g_steal_pointer(&unknown.places);
  sp_build_file_standardize(file);
  return g_steal_pointer(&file);
}

SpBuildFile *
sp_build_read(const void *data, gssize length, GPtrArray *warnings, GError **error)
{
  g_return_val_if_fail(data != NULL || length == 0, NULL);

  g_autoptr(JsonNode) node =
      sp_json_read(data, length < 0 ? strlen(data) : (gsize)length, warnings, error);

  return node ? sp_build_read_node(node, warnings, error) : NULL;
}

SpBuildFile *
sp_build_read_resource(const char *path)
{
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr(GError) error = NULL;
  SpBuildFile *file =
      sp_build_read(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL, &error);

  g_assert_no_error(error);
  return file;
}
