/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-share-code.h"

#include "base/sp-error.h"
#include "base/sp-json-reader.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-writer.h"
#include "build/sp-share-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

/* A code is "saberplan1:" and the Base64 of: the number of Base64 characters, in two bytes; the
 * packed build; zeroes, so that Base64 needs no padding; and four bytes of the SHA-256 of all that.
 * The length tells where a code that was wrapped or sits in a sentence ends. */

#define PREFIX "saberplan"

enum {
  VERSION = 1,
  VERSION_DIGITS_MAX = 4,
  LENGTH_SIZE = 2,
  CHECKSUM_SIZE = 4,
  SHA256_SIZE = 32,
  /* Base64 writes three bytes as four characters. */
  GROUP_BYTES = 3,
  GROUP_CHARACTERS = 4,
  CHARACTERS_MIN = 3 * GROUP_CHARACTERS,
};

static void
compute_checksum(const guint8 *data, gsize length, guint8 digest[SHA256_SIZE])
{
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  gsize size = SHA256_SIZE;

  g_checksum_update(checksum, data, (gssize)length);
  g_checksum_get_digest(checksum, digest, &size);
}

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

static bool
is_base64(char character)
{
  return g_ascii_isalnum(character) || character == '+' || character == '/';
}

/* Moves Base64 from @text to @code until that has @count characters. Passes over what wrapping
 * leaves behind: spaces, invisible breaks and the marks of a quoted line. */
static bool
gather(GString *code, const char **text, gsize count)
{
  while (code->len < count) {
    const gunichar character = g_utf8_get_char_validated(*text, -1);

    if (is_base64(**text))
      g_string_append_c(code, **text);
    else if (!g_unichar_validate(character) || !(g_unichar_isspace(character) || character == '>' ||
                                                 g_unichar_type(character) == G_UNICODE_FORMAT))
      return false;
    *text = g_utf8_next_char(*text);
  }
  return true;
}

static bool
refuse_as_damaged(GError **error)
{
  return sp_fail(error, SP_ERROR_SYNTAX,
                 _("the share code is damaged or cut short; copy all of it again"));
}

static bool
gather_whole(GString *code, const char *text, GError **error)
{
  g_autofree guint8 *head = NULL;
  gsize count;

  if (!gather(code, &text, GROUP_CHARACTERS))
    return refuse_as_damaged(error);
  head = g_base64_decode(code->str, &count);
  count = (gsize)head[0] << 8 | head[1];
  if (count > SP_SHARE_CODE_LENGTH_MAX)
    return sp_fail(error, SP_ERROR_TOO_LARGE,
                   _("the share code is damaged, or longer than the limit of %d characters"),
                   SP_SHARE_CODE_LENGTH_MAX);
  if (count < CHARACTERS_MIN || count % GROUP_CHARACTERS != 0 || !gather(code, &text, count) ||
      is_base64(*text))
    return refuse_as_damaged(error);
  return true;
}

static JsonNode *
unseal(const char *text, GError **error)
{
  g_autoptr(GString) code = g_string_new(NULL);
  g_autofree guint8 *bytes = NULL;
  guint8 digest[SHA256_SIZE];
  gsize length;

  if (!gather_whole(code, text, error))
    return NULL;
  bytes = g_base64_decode(code->str, &length);
  length -= CHECKSUM_SIZE;
  compute_checksum(bytes, length, digest);
  if (memcmp(digest, bytes + length, CHECKSUM_SIZE) != 0) {
    refuse_as_damaged(error);
    return NULL;
  }
  return sp_share_tokens_unpack(bytes + LENGTH_SIZE, length - LENGTH_SIZE, error);
}

char *
sp_share_code_seal(const guint8 *body, gsize length)
{
  const gsize n_groups = (LENGTH_SIZE + length + CHECKSUM_SIZE + GROUP_BYTES - 1) / GROUP_BYTES;
  const gsize size = n_groups * GROUP_BYTES;
  g_autofree guint8 *bytes = g_malloc0(size);
  g_autofree char *base64 = NULL;
  guint8 digest[SHA256_SIZE];

  bytes[0] = n_groups * GROUP_CHARACTERS >> 8 & 0xFF;
  bytes[1] = n_groups * GROUP_CHARACTERS & 0xFF;
  memcpy(bytes + LENGTH_SIZE, body, length);
  compute_checksum(bytes, size - CHECKSUM_SIZE, digest);
  memcpy(bytes + size - CHECKSUM_SIZE, digest, CHECKSUM_SIZE);
  base64 = g_base64_encode(bytes, size);
  return g_strdup_printf(PREFIX "%d:%s", VERSION, base64);
}

char *
sp_share_code_encode(const SpBuildFile *file)
{
  g_return_val_if_fail(file != NULL, NULL);

  g_autoptr(SpBuildFile) shared = sp_build_file_new();
  g_autoptr(GByteArray) body = g_byte_array_new();
  g_autoptr(JsonNode) node = NULL;
  g_autofree char *text = NULL;

  shared->build = file->build;
  g_free(shared->name);
  shared->name =
      g_utf8_substring(file->name, 0, MIN(g_utf8_strlen(file->name, -1), SP_NAME_LENGTH_MAX));
  text = sp_build_write(shared);
  node = sp_json_read(text, strlen(text), NULL, NULL);
  g_assert(node);
  json_object_remove_member(json_node_get_object(node), "format");
  json_object_remove_member(json_node_get_object(node), "version");
  sp_share_tokens_pack(body, node);
  return sp_share_code_seal(body->data, body->len);
}

bool
sp_share_code_detect(const char *text)
{
  g_return_val_if_fail(text != NULL, false);

  int version;

  /* A build file may quote a code in its notes. */
  return text[strspn(text, " \t\r\n")] != '{' && find_code(text, &version);
}

SpBuildFile *
sp_share_code_decode(const char *text, GPtrArray *warnings, GError **error)
{
  g_return_val_if_fail(text != NULL, NULL);

  g_autoptr(JsonNode) node = NULL;
  int version;
  const char *code = find_code(text, &version);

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
  node = unseal(code, error);
  if (!node)
    return NULL;
  /* A version 1 code holds a version 1 build, whatever later releases write. */
  json_object_set_string_member(json_node_get_object(node), "format", SP_BUILD_FORMAT);
  json_object_set_int_member(json_node_get_object(node), "version", 1);
  return sp_build_read_node(node, warnings, error);
}
