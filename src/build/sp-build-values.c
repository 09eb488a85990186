/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-values.h"

#include "base/sp-error.h"
#include "base/sp-json-writer.h"
#include "base/sp-spelling.h"
#include "base/sp-text.h"
#include "build/sp-lookup.h"
#include "catalogue/sp-enum-types.h"
#include "catalogue/sp-strength.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static const char *
get_text(JsonNode *node)
{
  return json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;
}

static bool
get_number(JsonNode *node, double *number)
{
  const GType type = json_node_get_value_type(node);

  if (type != G_TYPE_INT64 && type != G_TYPE_DOUBLE)
    return type == G_TYPE_STRING && sp_spelling_parse_number(get_text(node), number);
  *number = json_node_get_double(node);
  return true;
}

/* Whether the node is text that spells @word. */
static bool
spells(JsonNode *node, const char *word)
{
  g_autofree char *id = get_text(node) ? sp_spelling_to_id(get_text(node)) : NULL;

  return g_strcmp0(id, word) == 0;
}

static char *
describe(JsonNode *node)
{
  g_autoptr(SpJsonWriter) writer = NULL;

  if (JSON_NODE_HOLDS_OBJECT(node))
    return g_strdup(_("an object"));
  if (JSON_NODE_HOLDS_ARRAY(node))
    return g_strdup(_("a list"));
  if (get_text(node))
    return sp_text_quote(get_text(node));
  writer = sp_json_writer_new(SP_JSON_COMPACT);
  sp_json_write_node(writer, NULL, node);
  return g_strchomp(sp_json_writer_finish(writer));
}

static bool
read_bool(JsonNode *node, int *value, GError **error)
{
  double number;

  if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
    *value = json_node_get_boolean(node);
  else if (get_number(node, &number) && (number == 0 || number == 1))
    *value = number == 1;
  else if (spells(node, "true") || spells(node, "yes"))
    *value = true;
  else if (spells(node, "false") || spells(node, "no"))
    *value = false;
  else
    return sp_value_refuse(node, _("true or false"), error);
  return true;
}

static bool
read_strength(JsonNode *node, const SpKey *key, int *index, GError **error)
{
  int plain;

  if (get_text(node) && strchr(get_text(node), '/')) {
    g_autoptr(GString) text = g_string_new(get_text(node));

    g_string_replace(text, " ", "", 0);
    return sp_strength_parse(text->str, index) ||
           sp_value_refuse(node, _("3 to 25, \"18/01\" to \"18/99\", or \"18/**\""), error);
  }
  if (!sp_value_read_int(node, key->min, key->max, &plain, error))
    return false;
  *index = sp_strength_from_plain(plain);
  return true;
}

static bool
read_choice(JsonNode *node, const SpKey *key, int *value, GError **error)
{
  const char *text = sp_value_read_text(node, error);

  if (!text)
    return false;
  if (key->min < 0 && (spells(node, "none") || spells(node, ""))) {
    *value = key->min;
    return true;
  }
  if (key->get_type() == SP_TYPE_FORM) {
    /* A form also has the name of the game's skill list: "form V: Djem So". */
    const SpSkill skill = sp_lookup_index(SP_CATALOGUE_SKILLS, text, NULL);

    if (skill != SP_SKILL_NONE)
      text = sp_catalogue_id(SP_CATALOGUE_SKILLS, skill);
  }
  return sp_spelling_parse_enum(key->get_type(), SP_BIT(key->max + 1) - SP_BIT(MAX(key->min, 0)),
                                text, value, error);
}

static bool
read_scalar(JsonNode *node, const SpKey *key, int *value, GError **error)
{
  if (key->kind == SP_KEY_BOOL)
    return read_bool(node, value, error);
  if (key->kind == SP_KEY_ENUM)
    return read_choice(node, key, value, error);
  if (key->kind == SP_KEY_STRENGTH)
    return read_strength(node, key, value, error);
  return sp_value_read_int(node, key->min, key->max, value, error);
}

static bool
read_record(JsonNode *node, const SpKey *key, void *owner, GError **error)
{
  const char *text = sp_value_read_text(node, error);
  gconstpointer record = NULL;

  if (!text)
    return false;
  if (!(key->none_id && spells(node, key->none_id)) &&
      !(record = sp_lookup_record(key->table, text, error)))
    return false;
  sp_key_set_record(key, owner, record);
  return true;
}

static bool
add_member(JsonNode *node, const SpKey *key, SpIdSet *set, GError **error)
{
  const char *text = sp_value_read_text(node, error);
  const int index = text ? sp_lookup_index(key->table, text, error) : -1;

  if (index < 0)
    return false;
  if (key->accepts && !key->accepts(sp_catalogue_record(key->table, index))) {
    g_autofree char *label = g_utf8_strdown(sp_key_label(key), -1);

    /* Translators: "reflection" cannot be one of the intrinsics. */
    return sp_fail(error, SP_ERROR_INVALID, _("\"%s\" cannot be one of the %s"),
                   sp_catalogue_id(key->table, index), label);
  }
  sp_id_set_put(set, index, true);
  return true;
}

/* One id stands for a list of one. */
static bool
read_set(JsonNode *node, const SpKey *key, void *owner, GError **error)
{
  JsonArray *array = get_text(node) ? NULL : sp_value_read_list(node, SP_ID_SET_MAX, error);
  SpIdSet set = {0};

  if (!array && !(get_text(node) && add_member(node, key, &set, error)))
    return false;
  for (guint i = 0; array && i < json_array_get_length(array); i++) {
    if (!json_array_get_null_element(array, i) &&
        !add_member(json_array_get_element(array, i), key, &set, error))
      return false;
  }
  sp_key_set_set(key, owner, set);
  return true;
}

bool
sp_value_refuse(JsonNode *node, const char *expected, GError **error)
{
  g_autofree char *found = describe(node);

  return sp_fail(error, SP_ERROR_INVALID, _("expected %s, not %s"), expected, found);
}

const char *
sp_value_read_text(JsonNode *node, GError **error)
{
  if (!get_text(node))
    sp_value_refuse(node, _("text in double quotes"), error);
  return get_text(node);
}

JsonArray *
sp_value_read_list(JsonNode *node, guint max, GError **error)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;

  if (array && json_array_get_length(array) <= max)
    return array;
  if (array)
    g_set_error(error, SP_ERROR, SP_ERROR_TOO_LARGE, _("it has %u items; the limit is %u"),
                json_array_get_length(array), max);
  else
    sp_value_refuse(node, _("a list in [ ]"), error);
  return NULL;
}

bool
sp_value_read_int(JsonNode *node, int min, int max, int *value, GError **error)
{
  double number;

  if (!get_number(node, &number) || number != floor(number) || number < min || number > max) {
    g_autofree char *expected = g_strdup_printf(_("a whole number from %d to %d"), min, max);

    sp_value_refuse(node, expected, error);
    return false;
  }
  *value = (int)number;
  return true;
}

bool
sp_value_read_enum(JsonNode *node, GType type, guint32 allowed, int *value, GError **error)
{
  const char *text = sp_value_read_text(node, error);

  return text && sp_spelling_parse_enum(type, allowed, text, value, error);
}

bool
sp_value_read_key(JsonNode *node, const SpKey *key, void *owner, GError **error)
{
  int value = 0;

  if (key->kind == SP_KEY_RECORD)
    return read_record(node, key, owner, error);
  if (key->kind == SP_KEY_SET)
    return read_set(node, key, owner, error);
  if (!read_scalar(node, key, &value, error))
    return false;
  sp_key_set_int(key, owner, value);
  return true;
}
