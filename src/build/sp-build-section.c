/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-section.h"

#include "base/sp-spelling.h"
#include "base/sp-text.h"
#include "base/sp-warnings.h"
#include "build/sp-build-values.h"
#include "build/sp-later-keys.h"

#include <glib/gi18n.h>
#include <string.h>

/* "path.key", for messages. @key may be NULL. */
static char *
dup_path(const SpSection *self, const char *key)
{
  return g_strconcat(self->path, *self->path && key ? "." : "", key, NULL);
}

/* "Second Blade" is second_blade, but "_level" and "#level" are how people switch a key off. */
static int
find_respelt(const SpMember *layout, const char *key)
{
  g_autofree char *id = NULL;

  if (!g_ascii_isalpha(key[strspn(key, " ")]))
    return -1;
  id = g_strdelimit(sp_spelling_to_id(key), "-", '_');
  return sp_member_find(layout, id);
}

static void
warn_of_unknown(const SpSection *self, const char *key, GPtrArray *warnings)
{
  g_auto(SpNearest) nearest = sp_nearest_start(key);
  g_autofree char *path = dup_path(self, key);
  g_autofree char *quoted = sp_text_quote(path);

  for (guint i = 0; i < self->layout->n_members; i++)
    sp_nearest_offer(&nearest, self->layout->members[i]->name);
  if (sp_nearest_is_close(&nearest))
    sp_warnings_add(warnings, _("the key %s is unknown and has no effect; did you mean \"%s\"?"),
                    quoted, nearest.best);
  else
    sp_warnings_add(warnings, _("the key %s is unknown and has no effect"), quoted);
}

static void
warn_of_known(const SpSection *self, int index, JsonNode *value, GPtrArray *warnings)
{
  const SpMember *member = self->layout->members[index];
  /* Null is a fair way to say "no weapon", but for a level it is a figure that went missing. */
  const bool lacks_number =
      JSON_NODE_HOLDS_NULL(value) && member->key &&
      (member->key->kind == SP_KEY_INT || member->key->kind == SP_KEY_STRENGTH);
  g_autofree char *path = NULL;

  if (!self->values[index] && !lacks_number)
    return;
  path = dup_path(self, member->name);
  if (self->values[index])
    sp_warnings_add(warnings, _("the key \"%s\" is repeated; the last value counts"), path);
  if (lacks_number)
    sp_warnings_add(warnings, _("the key \"%s\" is null, so it takes its default"), path);
}

static void
sort_member(SpSection *self, const char *key, JsonNode *value, GPtrArray *warnings)
{
  int index = sp_member_find(self->layout, key);
  g_autoptr(GError) reason = NULL;

  if (index < 0)
    index = find_respelt(self->layout, key);
  if (index >= 0 && !sp_later_key_holds_own_data(self->layout->members[index], value, &reason)) {
    warn_of_known(self, index, value, warnings);
    self->values[index] = value;
    return;
  }
  if (!self->unknown)
    self->unknown = json_object_new();
  json_object_set_member(self->unknown, key, json_node_copy(value));
  if (reason) {
    g_autofree char *path = dup_path(self, self->layout->members[index]->name);

    sp_warnings_add(warnings, _("the key \"%s\" has no effect: %s"), path, reason->message);
  } else if (sp_warnings_wanted(warnings) && !g_str_equal(key, "$schema")) {
    /* Editors add "$schema" to find the JSON Schema. */
    warn_of_unknown(self, key, warnings);
  }
}

static JsonNode *
get_value(const SpSection *self, int index)
{
  JsonNode *value = self->values[index];

  return value && !JSON_NODE_HOLDS_NULL(value) ? value : NULL;
}

bool
sp_section_read(SpSection *self, JsonNode *node, GPtrArray *warnings, GError **error)
{
  g_autoptr(GList) keys = NULL;

  if (!node)
    return true;
  if (!JSON_NODE_HOLDS_OBJECT(node)) {
    sp_value_refuse(node, _("an object in { }"), error);
    return sp_section_blame(self, NULL, error);
  }
  keys = json_object_get_members(json_node_get_object(node));
  for (const GList *key = keys; key; key = key->next)
    sort_member(self, key->data, json_object_get_member(json_node_get_object(node), key->data),
                warnings);
  return true;
}

void
sp_section_clear(SpSection *self)
{
  g_clear_pointer(&self->unknown, json_object_unref);
}

JsonNode *
sp_section_get(const SpSection *self, const char *key)
{
  const int index = sp_member_find(self->layout, key);

  g_return_val_if_fail(index >= 0, NULL);

  return get_value(self, index);
}

bool
sp_section_get_text(const SpSection *self, const char *key, const char **text, GError **error)
{
  JsonNode *value = sp_section_get(self, key);

  if (!value)
    return true;
  *text = sp_value_read_text(value, error);
  return *text || sp_section_blame(self, key, error);
}

bool
sp_section_blame(const SpSection *self, const char *key, GError **error)
{
  g_autofree char *path = dup_path(self, key);

  if (*path)
    g_prefix_error(error, "%s: ", path);
  return false;
}
