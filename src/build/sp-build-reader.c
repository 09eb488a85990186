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
#include "build/sp-lookup-role.h"
#include "build/sp-lookup.h"
#include "build/sp-unknown-keys.h"
#include "catalogue/sp-enum-types.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  N_RINGS = 2,
};

typedef struct {
  SpUnknownKeys *unknown;
  GPtrArray *warnings;
  GError **error;
} Reader;

/* Reads a section that a file has only one of. */
static bool
read_section(Reader *self, SpSection *section, JsonNode *node, void *record)
{
  if (!sp_section_read(section, node, record, self->warnings, self->error))
    return false;
  sp_unknown_keys_store(self->unknown, section->path, section->unknown);
  return true;
}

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
  if (!(artifact = sp_lookup_artifact(artifact_id, error))) {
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

static bool
read_item(Reader *self, JsonNode *node, const char *path, SpItem *item)
{
  g_auto(SpSection) section = {path, sp_item_fields};
  const char *material = NULL;

  *item = sp_item_of(NULL);
  if (!sp_section_read(&section, node, item, self->warnings, self->error) ||
      !(item->type = read_item_type(&section, self->error)) ||
      !sp_section_get_text(&section, "material", &material, self->error))
    return false;
  if (material && !(item->material = sp_lookup_material(material, self->error)))
    return sp_section_blame(&section, "material", self->error);
  sp_unknown_keys_store(self->unknown, item->type->id, section.unknown);
  return true;
}

static const char *
name_class(SpItemClass item_class)
{
  if (item_class == SP_ITEM_CLASS_WEAPON)
    return _("a weapon");
  return item_class == SP_ITEM_CLASS_ARMOR ? _("armor") : _("a ring");
}

static bool
read_gear(Reader *self, JsonNode *node, const char *path, SpItemClass item_class, SpItem *item)
{
  if (!node)
    return true;
  if (!read_item(self, node, path, item))
    return false;
  if (item->type->item_class == item_class)
    return true;
  return sp_fail(self->error, SP_ERROR_INVALID, _("%s: \"%s\" is %s, not %s"), path, item->type->id,
                 name_class(item->type->item_class), name_class(item_class));
}

static bool
read_armor(Reader *self, JsonNode *node, SpItem *gear)
{
  g_auto(SpSection) section = {"armor", sp_armor_fields};

  if (!read_section(self, &section, node, NULL))
    return false;
  for (int slot = SP_FIRST_ARMOR_SLOT; slot <= SP_LAST_ARMOR_SLOT; slot++) {
    const char *key = sp_enum_id(SP_TYPE_SLOT, slot);
    g_autofree char *path = g_strconcat("armor.", key, NULL);

    if (!read_gear(self, sp_section_get(&section, key), path, SP_ITEM_CLASS_ARMOR, &gear[slot]))
      return false;
  }
  return true;
}

/* Reads up to @max items into @items: rings alone if @are_rings. Nulls are skipped. */
static bool
read_list(Reader *self, const SpSection *top, const char *key, guint max, bool are_rings,
          GArray *items)
{
  JsonNode *node = sp_section_get(top, key);
  JsonArray *array;

  if (!node)
    return true;
  if (!JSON_NODE_HOLDS_ARRAY(node)) {
    sp_value_refuse(node, _("a list in [ ]"), self->error);
    return sp_section_blame(top, key, self->error);
  }
  array = json_node_get_array(node);
  if (json_array_get_length(array) > max)
    return sp_fail(self->error, SP_ERROR_TOO_LARGE, _("%s: it has %u items; the limit is %u"), key,
                   json_array_get_length(array), max);
  for (guint i = 0; i < json_array_get_length(array); i++) {
    g_autofree char *path = g_strdup_printf("%s[%u]", key, i);
    JsonNode *element = json_array_get_element(array, i);
    SpItem item;

    if (json_array_get_null_element(array, i))
      continue;
    if (are_rings ? !read_gear(self, element, path, SP_ITEM_CLASS_RING, &item)
                  : !read_item(self, element, path, &item))
      return false;
    g_array_append_val(items, item);
  }
  return true;
}

static bool
read_items(Reader *self, const SpSection *top, SpBuildFile *file)
{
  g_autoptr(GArray) rings = g_array_new(FALSE, FALSE, sizeof(SpItem));
  SpItem *gear = file->build.gear;

  for (int hand = SP_SLOT_WEAPON; hand <= SP_SLOT_OFFHAND; hand++) {
    const char *key = sp_enum_id(SP_TYPE_SLOT, hand);

    if (!read_gear(self, sp_section_get(top, key), key, SP_ITEM_CLASS_WEAPON, &gear[hand]))
      return false;
  }
  if (!read_armor(self, sp_section_get(top, "armor"), gear) ||
      !read_list(self, top, "rings", N_RINGS, true, rings))
    return false;
  for (guint i = 0; i < rings->len; i++)
    gear[SP_SLOT_LEFT_RING + i] = g_array_index(rings, SpItem, i);
  return read_list(self, top, "stash", SP_STASH_MAX, false, file->stash);
}

static bool
read_character(Reader *self, JsonNode *node, SpCharacter *character)
{
  g_auto(SpSection) section = {"character", sp_character_fields};
  g_auto(SpSection) attributes = {"character.attributes", sp_attribute_fields};
  const char *role = character->role->role;
  const char *race = character->role->race;

  character->alignment = SP_ALIGNMENT_NONE;
  return read_section(self, &section, node, character) &&
         sp_section_get_text(&section, "role", &role, self->error) &&
         sp_section_get_text(&section, "race", &race, self->error) &&
         sp_lookup_role(character, role, race, self->error) &&
         read_section(self, &attributes, sp_section_get(&section, "attributes"), character);
}

static bool
read_skill(Reader *self, const char *key, JsonNode *node, SpRank *ranks)
{
  const SpSkill skill = sp_lookup_skill(key, self->error);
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
read_skills(Reader *self, const SpSection *top, SpRank *ranks)
{
  JsonNode *node = sp_section_get(top, "skills");
  g_autoptr(GList) keys = NULL;

  if (!node)
    return true;
  if (!JSON_NODE_HOLDS_OBJECT(node)) {
    sp_value_refuse(node, _("an object in { }"), self->error);
    return sp_section_blame(top, "skills", self->error);
  }
  keys = json_object_get_members(json_node_get_object(node));
  for (const GList *key = keys; key; key = key->next) {
    if (!read_skill(self, key->data, json_object_get_member(json_node_get_object(node), key->data),
                    ranks))
      return false;
  }
  return true;
}

static bool
read_form(const SpSection *top, SpForm *form, GError **error)
{
  const char *text = NULL;
  SpSkill skill;

  if (!sp_section_get_text(top, "form", &text, error))
    return false;
  if (!text)
    return true;
  /* A form's skill also has the name of the game's skill list: "form V: Djem So". */
  skill = sp_lookup_skill(text, NULL);
  if (skill != SP_SKILL_NONE)
    text = sp_catalogue_id(SP_CATALOGUE_SKILLS, skill);
  return sp_spelling_parse_enum(SP_TYPE_FORM, SP_ANY_VALUE, text, (int *)form, error) ||
         sp_section_blame(top, "form", error);
}

static bool
read_target(Reader *self, JsonNode *node, SpTarget *target)
{
  g_auto(SpSection) section = {"target", sp_target_fields};
  const char *monster = target->monster->id;

  if (!read_section(self, &section, node, target) ||
      !sp_section_get_text(&section, "monster", &monster, self->error))
    return false;
  target->monster = sp_lookup_monster(monster, self->error);
  return target->monster || sp_section_blame(&section, "monster", self->error);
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
  g_auto(SpSection) top = {"", sp_file_fields};
  g_autofree char *id = NULL;
  const char *format = NULL;

  if (!sp_section_read(&top, node, NULL, NULL, error) ||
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
  g_auto(SpSection) top = {"", sp_file_fields};
  g_auto(SpSection) situation = {"situation", sp_situation_fields};
  Reader reader = {&unknown, warnings, error};
  SpBuild *build = &file->build;

  if (!check_format(node, error) || !read_section(&reader, &top, node, NULL) ||
      !read_prose(&top, "name", SP_NAME_LENGTH_MAX, &file->name, error) ||
      !read_prose(&top, "notes", SP_NOTES_LENGTH_MAX, &file->notes, error) ||
      !read_character(&reader, sp_section_get(&top, "character"), &build->character) ||
      !read_skills(&reader, &top, build->skills) || !read_form(&top, &build->form, error) ||
      !read_items(&reader, &top, file) ||
      !read_target(&reader, sp_section_get(&top, "target"), &build->target) ||
      !read_section(&reader, &situation, sp_section_get(&top, "situation"), &build->situation))
    return NULL;
  file->unknown = g_steal_pointer(&unknown.places);
  sp_build_file_standardize(file);
  return g_steal_pointer(&file);
}

SpBuildFile *
sp_build_read(const void *data, gssize length, GPtrArray *warnings, GError **error)
{
  g_autoptr(JsonNode) node =
      sp_json_read(data, length < 0 ? strlen(data) : (gsize)length, warnings, error);

  return node ? sp_build_read_node(node, warnings, error) : NULL;
}

bool
sp_build_read_item(JsonNode *node, SpItem *item, GError **error)
{
  g_auto(SpUnknownKeys) unknown = sp_unknown_keys_start(NULL);
  Reader reader = {.unknown = &unknown, .error = error};

  return read_item(&reader, node, "", item);
}
