/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-later-keys.h"

#include "build/sp-build-values.h"

#include <glib/gi18n.h>

/* The keys of the first release. This list never grows. */
/* clang-format off */
static const char *const FIRST_KEYS[] = {
    "format", "version", "name", "notes", "skills", "form", "weapon", "offhand", "rings", "stash",
    "character", "character.role", "character.race", "character.gender", "character.alignment",
    "character.level", "character.luck", "character.protection", "character.speed",
    "character.attributes", "character.attributes.str", "character.attributes.dex",
    "character.attributes.con", "character.attributes.int", "character.attributes.wis",
    "character.attributes.cha",
    "armor", "armor.body", "armor.cloak", "armor.shirt", "armor.helm", "armor.gloves",
    "armor.boots", "armor.shield", "armor.belt",
    "target", "target.monster", "target.geared", "target.ac", "target.dr", "target.hp",
    "situation", "situation.adjacent", "situation.moved", "situation.target_attacked",
    "situation.target_approached", "situation.spell_recency", "situation.target_state",
    "situation.target_saber", "situation.study", "situation.flat_footed",
    "item.item", "item.artifact", "item.material", "item.size", "item.enchantment", "item.buc",
    "item.erosion", "item.lit", "item.second_blade", "item.style",
    NULL,
};
/* clang-format on */

typedef bool (*TypeCheck)(JsonNode *node, GError **error);

static bool
check_object(JsonNode *node, GError **error)
{
  return JSON_NODE_HOLDS_OBJECT(node) || sp_value_refuse(node, _("an object in { }"), error);
}

static bool
check_text(JsonNode *node, GError **error)
{
  return sp_value_read_text(node, error) != NULL;
}

static bool
check_list(JsonNode *node, TypeCheck check_element, GError **error)
{
  JsonArray *array = sp_value_read_list(node, G_MAXUINT, error);

  for (guint i = 0; array && i < json_array_get_length(array); i++)
    if (!json_array_get_null_element(array, i) &&
        !check_element(json_array_get_element(array, i), error))
      return false;
  return array != NULL;
}

static bool
check_type(const SpMember *member, JsonNode *node, GError **error)
{
  const SpKey *key = member->n_members == 0 ? member->key : NULL;

  if (sp_member_is_list(member) || (key && key->kind == SP_KEY_CARRIED))
    return check_list(node, check_object, error);
  if (!key || !sp_key_is_plain(key))
    return check_object(node, error);
  if (key->kind == SP_KEY_SET)
    return check_text(node, NULL) || check_list(node, check_text, error);
  if (key->kind == SP_KEY_RECORD || key->kind == SP_KEY_ENUM)
    return check_text(node, error);
  if (key->kind == SP_KEY_BOOL)
    return JSON_NODE_HOLDS_VALUE(node) || sp_value_refuse(node, _("true or false"), error);
  return (JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) != G_TYPE_BOOLEAN) ||
         sp_value_refuse(node, _("a number"), error);
}

bool
sp_later_key_holds_own_data(const SpMember *member, JsonNode *value, GError **reason)
{
  return !JSON_NODE_HOLDS_NULL(value) && !g_strv_contains(FIRST_KEYS, member->path) &&
         !check_type(member, value, reason);
}
