/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-share-envelope.h"

#include <stdbool.h>
#include <string.h>

enum {
  LENGTH_SIZE = 2,
  CHECKSUM_SIZE = 4,
  SHA256_SIZE = 32,
  /* Base64 writes three bytes as four characters. */
  GROUP_BYTES = 3,
  GROUP_CHARACTERS = 4,
  CHARACTERS_MIN = 3 * GROUP_CHARACTERS,
  /* These bound the search for a code's pieces. */
  WORDS_MAX = 4096,
  CHECKSUMS_MAX = 1024,
  STRAY_WORD_MAX = 40,
};

/* A run of Base64 characters. */
typedef struct {
  const char *start;
  gsize length;
} Word;

typedef struct {
  GArray *words;
  int checksums_left;
} Search;

static void
compute_checksum(const guint8 *data, gsize length, guint8 digest[SHA256_SIZE])
{
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  gsize size = SHA256_SIZE;

  g_checksum_update(checksum, data, (gssize)length);
  g_checksum_get_digest(checksum, digest, &size);
}

static bool
is_base64(char character)
{
  return g_ascii_isalnum(character) || character == '+' || character == '/';
}

static GArray *
split_words(const char *text)
{
  GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));

  while (*text && words->len < WORDS_MAX) {
    Word word = {text, 0};

    while (is_base64(text[word.length]))
      word.length++;
    if (word.length > 0)
      g_array_append_val(words, word);
    text += MAX(word.length, 1);
  }
  return words;
}

/* The length that the first four characters of @code state. */
static gsize
read_length(const GString *code)
{
  g_autofree char *head = g_strndup(code->str, GROUP_CHARACTERS);
  gsize size;
  const guint8 *bytes = g_base64_decode_inplace(head, &size);

  return (gsize)bytes[0] << 8 | bytes[1];
}

static GBytes *
check(const GString *code)
{
  gsize length;
  g_autofree guint8 *bytes = g_base64_decode(code->str, &length);
  guint8 digest[SHA256_SIZE];

  if (code->len < CHARACTERS_MIN || code->len % GROUP_CHARACTERS != 0)
    return NULL;
  length -= CHECKSUM_SIZE;
  compute_checksum(bytes, length, digest);
  if (memcmp(digest, bytes + length, CHECKSUM_SIZE) != 0)
    return NULL;
  return g_bytes_new(bytes + LENGTH_SIZE, length - LENGTH_SIZE);
}

/* A nick is said again on every line, and a piece of a code is not. */
static bool
is_repeated(const GArray *words, guint index)
{
  const Word *word = &g_array_index(words, Word, index);

  for (guint i = index > STRAY_WORD_MAX ? index - STRAY_WORD_MAX : 0;
       i < MIN(words->len, index + STRAY_WORD_MAX); i++) {
    const Word *other = &g_array_index(words, Word, i);

    if (other != word && other->length == word->length &&
        memcmp(other->start, word->start, word->length) == 0)
      return true;
  }
  return false;
}

/* Joins the first word and those of at least @shortest characters. The last piece may be any word
 * that makes up the length. */
static GBytes *
join_words(Search *self, gsize shortest, bool skips_repeated)
{
  g_autoptr(GString) code = g_string_new(NULL);

  for (guint i = 0; i < self->words->len && self->checksums_left > 0; i++) {
    const Word *word = &g_array_index(self->words, Word, i);
    const gsize before = code->len;
    gsize wanted;

    g_string_append_len(code, word->start, (gssize)MIN(word->length, G_MAXUINT16));
    wanted = code->len < GROUP_CHARACTERS ? G_MAXSIZE : read_length(code);
    if (code->len == wanted) {
      GBytes *body = check(code);

      if (body)
        return body;
      self->checksums_left--;
    }
    if (i > 0 && (code->len >= wanted || word->length < shortest ||
                  (skips_repeated && is_repeated(self->words, i))))
      g_string_truncate(code, before);
  }
  return NULL;
}

char *
sp_share_envelope_seal(const guint8 *body, gsize length)
{
  const gsize n_groups = (LENGTH_SIZE + length + CHECKSUM_SIZE + GROUP_BYTES - 1) / GROUP_BYTES;
  const gsize size = n_groups * GROUP_BYTES;
  g_autofree guint8 *bytes = g_malloc0(size);
  guint8 digest[SHA256_SIZE];

  g_return_val_if_fail(n_groups * GROUP_CHARACTERS <= SP_SHARE_CODE_LENGTH_MAX, g_strdup(""));

  bytes[0] = n_groups * GROUP_CHARACTERS >> 8 & 0xFF;
  bytes[1] = n_groups * GROUP_CHARACTERS & 0xFF;
  memcpy(bytes + LENGTH_SIZE, body, length);
  compute_checksum(bytes, size - CHECKSUM_SIZE, digest);
  memcpy(bytes + size - CHECKSUM_SIZE, digest, CHECKSUM_SIZE);
  return g_base64_encode(bytes, size);
}

GBytes *
sp_share_envelope_open(const char *text)
{
  g_autoptr(GArray) words = split_words(text);
  Search search = {words, CHECKSUMS_MAX};
  GBytes *body = NULL;

  /* The pieces of a code are longer than the words that stray among them. */
  for (gsize shortest = 1; !body && shortest <= STRAY_WORD_MAX; shortest++)
    body = join_words(&search, shortest, false);
  for (gsize shortest = 1; !body && shortest <= STRAY_WORD_MAX; shortest++)
    body = join_words(&search, shortest, true);
  return body;
}
