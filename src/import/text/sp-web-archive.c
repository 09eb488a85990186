/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/text/sp-web-archive.h"

#include "base/sp-error.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_PARTS = 100,
};

/* The headers of the archive or of one part, in lower case but for the boundary. */
typedef struct {
  char *type;
  char *encoding;
  char *boundary;
  /* Where the content starts. */
  const char *body;
} Headers;

static void
headers_clear(Headers *self)
{
  g_clear_pointer(&self->type, g_free);
  g_clear_pointer(&self->encoding, g_free);
  g_clear_pointer(&self->boundary, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Headers, headers_clear)

/* The value after @name in @lower, taken from the same place in @text; or NULL. */
static char *
dup_value(const char *text, const char *lower, const char *name)
{
  const char *found = strstr(lower, name);
  const char *value = found ? text + (found - lower) + strlen(name) : NULL;

  if (!value)
    return NULL;
  value += strspn(value, " \t\n");
  if (*value == '"')
    return g_strndup(value + 1, strcspn(value + 1, "\"\n"));
  return g_strndup(value, strcspn(value, "; \t\n"));
}

static void
read_headers(Headers *self, const char *text)
{
  const char *blank = *text == '\n' ? text : strstr(text, "\n\n");
  gsize length = blank ? (gsize)(blank - text) : strlen(text);
  g_autofree char *own = g_strndup(text, length);
  g_autofree char *lower = g_ascii_strdown(own, -1);

  self->type = dup_value(lower, lower, "content-type:");
  self->encoding = dup_value(lower, lower, "content-transfer-encoding:");
  self->boundary = dup_value(own, lower, "boundary=");
  self->body = text + length + strspn(text + length, "\n");
}

bool
sp_web_archive_detect(const char *text)
{
  gsize name_length = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z "-");
  g_auto(Headers) headers = {NULL};

  if (name_length == 0 || text[name_length] != ':')
    return false;
  read_headers(&headers, text);
  return headers.type || headers.encoding;
}

static gsize
decode_quoted_printable(char *text)
{
  char *end = text;

  for (const char *at = text; *at; at++) {
    const char *after_spaces = *at == '=' ? at + 1 + strspn(at + 1, " \t") : at;

    if (*at == '=' && *after_spaces == '\n') {
      at = after_spaces;
    } else if (*at == '=' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])) {
      *end++ = (char)(g_ascii_xdigit_value(at[1]) * 16 + g_ascii_xdigit_value(at[2]));
      at += 2;
    } else {
      *end++ = *at;
    }
  }
  return (gsize)(end - text);
}

static char *
decode(const char *encoding, const char *start, const char *end, GError **error)
{
  static const char *const unchanged[] = {"7bit", "8bit", "binary", NULL};
  gsize length = end ? (gsize)(end - start) : strlen(start);
  g_autofree char *body = g_strndup(start, length);

  if (g_strcmp0(encoding, "quoted-printable") == 0) {
    length = decode_quoted_printable(body);
  } else if (g_strcmp0(encoding, "base64") == 0) {
    if (length > 1)
      g_base64_decode_inplace(body, &length);
  } else if (encoding && !g_strv_contains(unchanged, encoding)) {
    g_autofree char *quoted = sp_text_quote(encoding);

    g_set_error(error, SP_ERROR, SP_ERROR_SYNTAX,
                _("the saved page is encoded as %s, which is not understood"), quoted);
    return NULL;
  }
  return sp_text_decode(body, length, SP_TEXT_LENIENT, error);
}

char *
sp_web_archive_unpack(const char *text, GError **error)
{
  g_autofree char *delimiter = NULL;

  for (int i = 0; text && i < MAX_PARTS; i++) {
    g_auto(Headers) part = {NULL};
    const char *end;

    read_headers(&part, text);
    if (part.boundary) {
      g_free(delimiter);
      delimiter = g_strconcat("\n--", part.boundary, NULL);
    }
    end = delimiter ? strstr(MAX(part.body - 1, text), delimiter) : NULL;
    if (!part.type || g_str_equal(part.type, "text/html") || g_str_equal(part.type, "text/plain"))
      return decode(part.encoding, part.body, end ? MAX(end, part.body) : NULL, error);
    text = end && !g_str_has_prefix(end + strlen(delimiter), "--") ? strchr(end + 1, '\n') : NULL;
    text = text ? text + 1 : NULL;
  }
  g_set_error_literal(error, SP_ERROR, SP_ERROR_SYNTAX, _("the saved page has no text in it"));
  return NULL;
}
