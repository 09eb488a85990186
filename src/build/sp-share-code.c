/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-share-code.h"

#include "base/sp-error.h"
#include "base/sp-json-reader.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-writer.h"
#include "build/sp-share-envelope.h"
#include "build/sp-share-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define PREFIX "saberplan"

enum {
  VERSION = 1,
  VERSION_DIGITS_MAX = 4,
};

/* Where the first code's Base64 starts, or NULL. */
static const char *
find_code(const char *text, int *version)
{
  for (; *text; text++) {
    const char *digits;
    gsize n_digits;

    /* Chat programs capitalise the start of a line. */
    if (g_ascii_strncasecmp(text, PREFIX, strlen(PREFIX)) != 0)
      continue;
    digits = text + strlen(PREFIX);
    n_digits = strspn(digits, "0123456789");
    if (n_digits > 0 && n_digits <= VERSION_DIGITS_MAX && digits[n_digits] == ':') {
      *version = (int)g_ascii_strtoll(digits, NULL, 10);
      return digits + n_digits + 1;
    }
  }
  return NULL;
}

/* A web address writes "+", "/" and ":" as "%2B", "%2F" and "%3A". */
static char *
unescape(const char *text)
{
  GString *plain = g_string_new(NULL);

  for (; *text; text++) {
    const int high = *text == '%' ? g_ascii_xdigit_value(text[1]) : -1;
    const int low = high >= 0 ? g_ascii_xdigit_value(text[2]) : -1;
    const bool is_escape = low >= 0 && high + low > 0;

    g_string_append_c(plain, is_escape ? (char)(high << 4 | low) : *text);
    text += is_escape ? 2 : 0;
  }
  return g_string_free(plain, FALSE);
}

static JsonNode *
unpack(const char *text, GError **error)
{
  g_autoptr(GBytes) body = sp_share_envelope_open(text);

  if (body)
    return sp_share_tokens_unpack(g_bytes_get_data(body, NULL), g_bytes_get_size(body), error);
  g_set_error_literal(error, SP_ERROR, SP_ERROR_SYNTAX,
                      _("the share code is damaged or cut short; copy all of it again"));
  return NULL;
}

char *
sp_share_code_encode(const SpBuildFile *file)
{
  g_return_val_if_fail(file != NULL, NULL);

  g_autoptr(SpBuildFile) shared = sp_build_file_new();
  g_autoptr(GByteArray) body = g_byte_array_new();
  g_autoptr(JsonNode) node = NULL;
  g_autofree char *text = NULL;
  g_autofree char *sealed = NULL;

  shared->build = file->build;
  shared->assumptions = file->assumptions;
  g_free(shared->name);
  shared->name =
      g_utf8_substring(file->name, 0, MIN(g_utf8_strlen(file->name, -1), SP_NAME_LENGTH_MAX));
  text = sp_build_write(shared);
  node = sp_json_read(text, strlen(text), NULL, NULL);
  g_assert(node);
  json_object_remove_member(json_node_get_object(node), "format");
  json_object_remove_member(json_node_get_object(node), "version");
  sp_share_tokens_pack(body, node);
  sealed = sp_share_envelope_seal(body->data, body->len);
  return g_strdup_printf(PREFIX "%d:%s", VERSION, sealed);
}

GStrv
sp_share_code_dup_caveats(const SpBuildFile *file)
{
  g_return_val_if_fail(file != NULL, NULL);

  g_autoptr(GStrvBuilder) caveats = g_strv_builder_new();
  g_autofree char *code = sp_share_code_encode(file);

  if (strlen(code) > SP_IRC_LINE_MAX) {
    g_autofree char *sentence =
        g_strdup_printf(_("The code has %d characters, too many for one line of IRC. Shorten the "
                          "name, or send it in parts: it opens from several lines."),
                        (int)strlen(code));

    g_strv_builder_add(caveats, sentence);
  }
  if (*file->notes || file->stash->len > 0)
    g_strv_builder_add(caveats, _("A share code leaves out your notes and your stash."));
  if (file->unknown)
    g_strv_builder_add(caveats,
                       _("A share code leaves out the keys that this version does not know."));
  return g_strv_builder_end(caveats);
}

bool
sp_share_code_detect(const char *text)
{
  g_return_val_if_fail(text != NULL, false);

  g_autofree char *plain = unescape(text);
  int version;

  /* A build file may quote a code in its notes. */
  return text[strspn(text, " \t\r\n")] != '{' && find_code(plain, &version);
}

SpBuildFile *
sp_share_code_decode(const char *text, GPtrArray *warnings, GError **error)
{
  g_return_val_if_fail(text != NULL, NULL);

  g_autoptr(JsonNode) node = NULL;
  g_autofree char *plain = unescape(text);
  int version;
  const char *code = find_code(plain, &version);

  if (!code || version < VERSION) {
    g_set_error(error, SP_ERROR, SP_ERROR_SYNTAX, _("a share code starts with \"%s%d:\""), PREFIX,
                VERSION);
    return NULL;
  }
  if (version > VERSION) {
    g_set_error(error, SP_ERROR, SP_ERROR_TOO_NEW,
                _("a share code of version %d needs a newer Saberplan"), version);
    return NULL;
  }
  node = unpack(code, error);
  if (!node)
    return NULL;
  /* A version 1 code holds a version 1 build, whatever later releases write. */
  json_object_set_string_member(json_node_get_object(node), "format", SP_BUILD_FORMAT);
  json_object_set_int_member(json_node_get_object(node), "version", 1);
  return sp_build_read_node(node, warnings, error);
}
