/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-share-tokens.h"

#include "base/sp-error.h"
#include "catalogue/sp-catalogue.h"

#include <glib/gi18n.h>
#include <string.h>

/* Codes that players have shared depend on every number here. */
typedef enum {
  TOKEN_END = 0,
  TOKEN_OBJECT = 1,
  TOKEN_ARRAY = 2,
  TOKEN_FALSE = 3,
  TOKEN_TRUE = 4,
  /* Two bytes follow, signed, the high one first. */
  TOKEN_INT = 5,
  /* UTF-8 follows, up to a zero. */
  TOKEN_TEXT = 6,
  TOKEN_NULL = 7,
  /* The numbers 0 to 31. */
  TOKEN_FIRST_SMALL_INT = 8,
  TOKEN_FIRST_WORD = 40,
  /* Its low six bits and three more bytes are the hash of an id. */
  TOKEN_FIRST_HASH = 192,
} Token;

enum {
  N_SMALL_INTS = TOKEN_FIRST_WORD - TOKEN_FIRST_SMALL_INT,
  HASH_MASK = 0x3FFFFFFF,
  DEPTH_MAX = 5,
};

/* Only ever add to the end. Any other text still packs, at greater length. */
/* clang-format off */
static const char *const words[] = {
    "name", "character", "skills", "form", "weapon", "offhand", "armor", "rings", "target",
    "situation", "role", "race", "gender", "alignment", "level", "luck", "protection", "speed",
    "attributes", "str", "dex", "con", "int", "wis", "cha", "body", "cloak", "shirt", "helm",
    "gloves", "boots", "shield", "belt", "item", "artifact", "material", "size", "enchantment",
    "buc", "erosion", "lit", "second_blade", "style", "monster", "geared", "ac", "dr", "hp",
    "adjacent", "moved", "target_attacked", "target_approached", "spell_recency", "target_state",
    "target_saber", "study", "flat_footed",
    "shii-cho", "makashi", "soresu", "ataru", "shien", "djem-so", "niman", "juyo",
    "restricted", "unskilled", "basic", "skilled", "expert", "master", "grand-master",
    "female", "male", "lawful", "neutral", "chaotic", "void", "normal", "fast", "very-fast",
    "blessed", "cursed", "tiny", "small", "medium", "large", "huge", "gigantic",
    "fell", "focus-fire", "hew", "knock-back", "stunning-strike",
    "unaware", "sleeping", "paralyzed", "blind", "trapped", "fleeing", "stunned",
    "anachrononaut", "human", "elf", "myrkalfr", "incantifier", "vampire", "android", "dwarf",
    "gnome", "half-dragon", "chiropteran", "saber", "lightsaber", "18/**",
    "assume", "forms_at", "wiki", "intrinsics", "breath", "pack", "insight", "sanity", "amulet",
    "eyewear", "ranged", "ammo", "carried", "spells", "health", "distance", "properties",
    "coating", "gem", "hilt", "look", "mode", "load", "single", "burst", "auto",
};
/* clang-format on */

G_STATIC_ASSERT(G_N_ELEMENTS(words) <= TOKEN_FIRST_HASH - TOKEN_FIRST_WORD);

typedef struct {
  const guint8 *at;
  const guint8 *end;
  /* Whether it stopped at a word or an id that a later release may have. */
  bool met_unknown;
} Unpacker;

static const char *
find_id(guint32 hash)
{
  for (SpCatalogueTable table = 0; table < SP_N_CATALOGUE_TABLES; table++) {
    for (guint i = 0, count = sp_catalogue_count(table); i < count; i++) {
      if (sp_share_tokens_hash(sp_catalogue_id(table, i)) == hash)
        return sp_catalogue_id(table, i);
    }
  }
  return NULL;
}

/* Appends the low @count bytes of @value, the high one first. */
static void
pack_bytes(GByteArray *out, guint32 value, int count)
{
  while (count-- > 0) {
    const guint8 byte = value >> (8 * count) & 0xFF;

    g_byte_array_append(out, &byte, 1);
  }
}

static void
pack_text(GByteArray *out, const char *text)
{
  const guint32 hash = sp_share_tokens_hash(text);

  for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
    if (g_str_equal(words[i], text)) {
      pack_bytes(out, TOKEN_FIRST_WORD + i, 1);
      return;
    }
  }
  if (g_strcmp0(find_id(hash), text) == 0) {
    pack_bytes(out, (guint32)TOKEN_FIRST_HASH << 24 | hash, 4);
    return;
  }
  pack_bytes(out, TOKEN_TEXT, 1);
  g_byte_array_append(out, (const guint8 *)text, strlen(text) + 1);
}

static void
pack_int(GByteArray *out, gint64 value)
{
  if (value >= 0 && value < N_SMALL_INTS) {
    pack_bytes(out, TOKEN_FIRST_SMALL_INT + value, 1);
  } else {
    pack_bytes(out, TOKEN_INT, 1);
    pack_bytes(out, (guint16)value, 2);
  }
}

static void
pack_object(GByteArray *out, JsonObject *object)
{
  g_autoptr(GList) keys = json_object_get_members(object);

  pack_bytes(out, TOKEN_OBJECT, 1);
  for (const GList *key = keys; key; key = key->next) {
    pack_text(out, key->data);
    sp_share_tokens_pack(out, json_object_get_member(object, key->data));
  }
  pack_bytes(out, TOKEN_END, 1);
}

static void
pack_array(GByteArray *out, JsonArray *array)
{
  pack_bytes(out, TOKEN_ARRAY, 1);
  for (guint i = 0; i < json_array_get_length(array); i++)
    sp_share_tokens_pack(out, json_array_get_element(array, i));
  pack_bytes(out, TOKEN_END, 1);
}

static bool
unpack_bytes(Unpacker *self, int count, guint32 *value)
{
  if (self->end - self->at < count)
    return false;
  for (*value = 0; count > 0; count--)
    *value = *value << 8 | *self->at++;
  return true;
}

static bool
accept_end(Unpacker *self)
{
  if (self->at == self->end || *self->at != TOKEN_END)
    return false;
  self->at++;
  return true;
}

static const char *
unpack_text(Unpacker *self, guint32 token)
{
  const char *text = NULL;
  guint32 low_bytes;

  if (token == TOKEN_TEXT) {
    const guint8 *zero = memchr(self->at, 0, self->end - self->at);

    if (!zero)
      return NULL;
    text = (const char *)self->at;
    self->at = zero + 1;
    return g_utf8_validate(text, -1, NULL) ? text : NULL;
  }
  if (token < TOKEN_FIRST_WORD)
    return NULL;
  if (token < TOKEN_FIRST_WORD + G_N_ELEMENTS(words))
    text = words[token - TOKEN_FIRST_WORD];
  else if (token >= TOKEN_FIRST_HASH && unpack_bytes(self, 3, &low_bytes))
    text = find_id((token << 24 | low_bytes) & HASH_MASK);
  self->met_unknown = !text;
  return text;
}

static JsonNode *unpack_value(Unpacker *self, int depth);

static JsonNode *
unpack_object(Unpacker *self, int depth)
{
  g_autoptr(JsonObject) object = json_object_new();

  while (!accept_end(self)) {
    guint32 token;
    const char *key = unpack_bytes(self, 1, &token) ? unpack_text(self, token) : NULL;
    JsonNode *value =
        key && !json_object_has_member(object, key) ? unpack_value(self, depth) : NULL;

    if (!value)
      return NULL;
    json_object_set_member(object, key, value);
  }
  return json_node_init_object(json_node_alloc(), object);
}

static JsonNode *
unpack_array(Unpacker *self, int depth)
{
  g_autoptr(JsonArray) array = json_array_new();

  while (!accept_end(self)) {
    JsonNode *value = unpack_value(self, depth);

    if (!value)
      return NULL;
    json_array_add_element(array, value);
  }
  return json_node_init_array(json_node_alloc(), array);
}

static JsonNode *
unpack_value(Unpacker *self, int depth)
{
  guint32 token;
  guint32 number;
  const char *text;

  if (depth > DEPTH_MAX || !unpack_bytes(self, 1, &token))
    return NULL;
  if (token == TOKEN_OBJECT)
    return unpack_object(self, depth + 1);
  if (token == TOKEN_ARRAY)
    return unpack_array(self, depth + 1);
  if (token == TOKEN_NULL)
    return json_node_new(JSON_NODE_NULL);
  if (token == TOKEN_FALSE || token == TOKEN_TRUE)
    return json_node_init_boolean(json_node_alloc(), token == TOKEN_TRUE);
  if (token == TOKEN_INT && unpack_bytes(self, 2, &number))
    return json_node_init_int(json_node_alloc(), (gint16)number);
  if (token >= TOKEN_FIRST_SMALL_INT && token < TOKEN_FIRST_WORD)
    return json_node_init_int(json_node_alloc(), token - TOKEN_FIRST_SMALL_INT);
  text = unpack_text(self, token);
  return text ? json_node_init_string(json_node_alloc(), text) : NULL;
}

void
sp_share_tokens_pack(GByteArray *out, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT(node))
    pack_object(out, json_node_get_object(node));
  else if (JSON_NODE_HOLDS_ARRAY(node))
    pack_array(out, json_node_get_array(node));
  else if (JSON_NODE_HOLDS_NULL(node))
    pack_bytes(out, TOKEN_NULL, 1);
  else if (json_node_get_value_type(node) == G_TYPE_STRING)
    pack_text(out, json_node_get_string(node));
  else if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
    pack_bytes(out, json_node_get_boolean(node) ? TOKEN_TRUE : TOKEN_FALSE, 1);
  else
    pack_int(out, json_node_get_int(node));
}

JsonNode *
sp_share_tokens_unpack(const guint8 *data, gsize length, GError **error)
{
  Unpacker self = {.at = data, .end = data + length};
  g_autoptr(JsonNode) node = unpack_value(&self, 0);

  while (accept_end(&self))
    continue;
  if (node && JSON_NODE_HOLDS_OBJECT(node) && self.at == self.end)
    return g_steal_pointer(&node);
  if (self.met_unknown)
    g_set_error_literal(error, SP_ERROR, SP_ERROR_TOO_NEW,
                        _("the share code names something that only a newer Saberplan knows"));
  else
    g_set_error_literal(error, SP_ERROR, SP_ERROR_SYNTAX, _("the share code holds no build"));
  return NULL;
}

/* FNV-1a, cut to 30 bits. */
guint32
sp_share_tokens_hash(const char *id)
{
  guint32 hash = 2166136261U;

  for (; *id; id++)
    hash = (hash ^ (guchar)*id) * 16777619U;
  return hash & HASH_MASK;
}
