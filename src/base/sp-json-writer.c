/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-json-writer.h"

#include "base/sp-text.h"

#include <math.h>

typedef struct {
  /* The length of the text before its comma and key. */
  gsize start;
  guint n_members;
} Container;

struct SpJsonWriter {
  GString *text;
  /* Of Container, the innermost last. */
  GArray *open;
  SpJsonStyle style;
};

static Container *
get_innermost(SpJsonWriter *self)
{
  return self->open->len ? &g_array_index(self->open, Container, self->open->len - 1) : NULL;
}

static void
append_string(GString *out, const char *value)
{
  g_autofree char *repaired = NULL;

  if (!g_utf8_validate(value, -1, NULL)) {
    repaired = g_utf8_make_valid(value, -1);
    value = repaired;
  }
  g_string_append_c(out, '"');
  for (; *value; value = g_utf8_next_char(value)) {
    const gunichar character = g_utf8_get_char(value);

    if (character == '"' || character == '\\')
      g_string_append_printf(out, "\\%c", *value);
    else if (character == '\n')
      g_string_append(out, "\\n");
    else if (character == '\t')
      g_string_append(out, "\\t");
    else if (sp_text_is_control(character))
      g_string_append_printf(out, "\\u%04x", character);
    else if (character < 0x80)
      g_string_append_c(out, *value);
    else
      g_string_append_unichar(out, character);
  }
  g_string_append_c(out, '"');
}

static void
break_line(SpJsonWriter *self)
{
  if (self->style == SP_JSON_COMPACT)
    return;
  g_string_append_c(self->text, '\n');
  for (guint i = 0; i < self->open->len; i++)
    g_string_append(self->text, "  ");
}

static void
begin_value(SpJsonWriter *self, const char *key)
{
  Container *container = get_innermost(self);

  if (!container)
    return;
  if (container->n_members++ > 0)
    g_string_append_c(self->text, ',');
  break_line(self);
  if (key) {
    append_string(self->text, key);
    g_string_append(self->text, self->style == SP_JSON_COMPACT ? ":" : ": ");
  }
}

static void
write_word(SpJsonWriter *self, const char *key, const char *word)
{
  begin_value(self, key);
  g_string_append(self->text, word);
}

static void
begin_container(SpJsonWriter *self, const char *key, const char *bracket)
{
  Container container = {.start = self->text->len};

  write_word(self, key, bracket);
  g_array_append_val(self->open, container);
}

static Container
pop_container(SpJsonWriter *self)
{
  Container container;

  g_assert(self->open->len > 0);
  container = g_array_index(self->open, Container, self->open->len - 1);
  g_array_set_size(self->open, self->open->len - 1);
  return container;
}

static void
end_container(SpJsonWriter *self, const char *bracket)
{
  if (pop_container(self).n_members > 0)
    break_line(self);
  g_string_append(self->text, bracket);
}

static void
write_members(SpJsonWriter *self, JsonObject *object)
{
  g_autoptr(GList) keys = json_object_get_members(object);

  for (const GList *key = keys; key; key = key->next)
    sp_json_write_node(self, key->data, json_object_get_member(object, key->data));
}

SpJsonWriter *
sp_json_writer_new(SpJsonStyle style)
{
  SpJsonWriter *self = g_new(SpJsonWriter, 1);

  *self = (SpJsonWriter){g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(Container)), style};
  return self;
}

void
sp_json_writer_free(SpJsonWriter *self)
{
  g_string_free(self->text, TRUE);
  g_array_unref(self->open);
  g_free(self);
}

char *
sp_json_writer_finish(SpJsonWriter *self)
{
  char *text;

  g_return_val_if_fail(self->open->len == 0, NULL);

  text = g_strconcat(self->text->str, "\n", NULL);
  g_string_truncate(self->text, 0);
  return text;
}

void
sp_json_begin_object(SpJsonWriter *self, const char *key)
{
  begin_container(self, key, "{");
}

void
sp_json_end_object(SpJsonWriter *self)
{
  end_container(self, "}");
}

void
sp_json_end_object_or_omit(SpJsonWriter *self)
{
  g_return_if_fail(self->open->len > 1);

  if (get_innermost(self)->n_members > 0) {
    sp_json_end_object(self);
    return;
  }
  get_innermost(self)[-1].n_members--;
  g_string_truncate(self->text, pop_container(self).start);
}

guint
sp_json_count_members(SpJsonWriter *self)
{
  g_return_val_if_fail(self->open->len > 0, 0);

  return get_innermost(self)->n_members;
}

void
sp_json_begin_array(SpJsonWriter *self, const char *key)
{
  begin_container(self, key, "[");
}

void
sp_json_end_array(SpJsonWriter *self)
{
  end_container(self, "]");
}

void
sp_json_write_string(SpJsonWriter *self, const char *key, const char *value)
{
  begin_value(self, key);
  if (value)
    append_string(self->text, value);
  else
    g_string_append(self->text, "null");
}

void
sp_json_write_number(SpJsonWriter *self, const char *key, double value)
{
  begin_value(self, key);
  if (isfinite(value))
    sp_json_append_number(self->text, value);
  else
    g_string_append(self->text, "null");
}

void
sp_json_write_int(SpJsonWriter *self, const char *key, gint64 value)
{
  begin_value(self, key);
  g_string_append_printf(self->text, "%" G_GINT64_FORMAT, value);
}

void
sp_json_write_bool(SpJsonWriter *self, const char *key, bool value)
{
  write_word(self, key, value ? "true" : "false");
}

void
sp_json_write_strings(SpJsonWriter *self, const char *key, const char *const *values)
{
  sp_json_begin_array(self, key);
  for (; *values; values++)
    sp_json_write_string(self, NULL, *values);
  sp_json_end_array(self);
}

void
sp_json_write_node(SpJsonWriter *self, const char *key, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    sp_json_begin_object(self, key);
    write_members(self, json_node_get_object(node));
    sp_json_end_object(self);
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    JsonArray *array = json_node_get_array(node);

    sp_json_begin_array(self, key);
    for (guint i = 0; i < json_array_get_length(array); i++)
      sp_json_write_node(self, NULL, json_array_get_element(array, i));
    sp_json_end_array(self);
  } else if (JSON_NODE_HOLDS_NULL(node)) {
    write_word(self, key, "null");
  } else if (json_node_get_value_type(node) == G_TYPE_STRING) {
    sp_json_write_string(self, key, json_node_get_string(node));
  } else if (json_node_get_value_type(node) == G_TYPE_BOOLEAN) {
    sp_json_write_bool(self, key, json_node_get_boolean(node));
  } else if (json_node_get_value_type(node) == G_TYPE_INT64) {
    sp_json_write_int(self, key, json_node_get_int(node));
  } else {
    sp_json_write_number(self, key, json_node_get_double(node));
  }
}

void
sp_json_append_number(GString *out, double value)
{
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    /* Adding zero turns -0 into 0. */
    g_ascii_formatd(digits, sizeof digits, formats[i], value + 0.0);
    if (g_ascii_strtod(digits, NULL) == value)
      break;
  }
  g_string_append(out, digits);
}
